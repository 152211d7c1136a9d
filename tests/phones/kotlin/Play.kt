// The generated models and serialiser, over Java's own HTTP client.

import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import org.openapitools.client.infrastructure.Serializer
import org.openapitools.client.models.*

class Api(val url: String) {
    val http: HttpClient = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()
    var token = ""

    inline fun <reified Reply> call(path: String, body: Any? = null): Reply {
        val request = HttpRequest.newBuilder(URI(url + path))
        request.header("Authorization", "Bearer $token").header("Content-Type", "application/json")
        body?.let { request.POST(HttpRequest.BodyPublishers.ofString(Serializer.gson.toJson(it))) }
        val reply = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
        check(reply.statusCode() < 300 || Reply::class == Problem::class) { reply.body() }
        return Serializer.gson.fromJson(reply.body(), Reply::class.java)
    }
}

/** Built anew, as an app would, and not merely sent back. */
fun choose(offers: List<Action>): Action {
    val offer = offers.find { it.type == "claim_route" } ?: offers.first()
    return when (offer.type) {
        "place_marker" -> Action(offer.type, point = offer.point)
        "place_rail" -> Action(offer.type, edge = offer.edge)
        "claim_route" -> Action(offer.type, route = offer.route, cards = offer.cards)
        else -> offer
    }
}

fun main(arguments: Array<String>) {
    val api = Api(arguments[0])
    api.token = api.call<Credentials>("/v1/guests", NewGuest()).token
    for (title in api.call<TitleViewPage>("/v1/titles").items) {
        val options = NewGameOptions(maxRounds = 1).takeIf { title.key == "transamerica" }
        val seats = listOf(NewSeat("me"), NewSeat("bot"))
        var game = api.call<GameView>("/v1/games", NewGame(title.key, seats, options = options, seed = "phones"))
        val path = "/v1/games/${game.id}"
        check(api.call<GameMap>(game.mapUrl).cities!!.isNotEmpty())
        check(api.call<Overview>("/v1/me/overview").games.single().id == game.id)
        lateinit var last: Action
        while (game.status == "running") {
            game = if (game.legalActions.isEmpty()) {
                api.call<GameEventFeed>("$path/events?after=${game.lastEventSeq}&wait=10")
                api.call(path)
            } else {
                last = choose(game.legalActions)
                api.call("$path/turns", Turn(game.version, listOf(last)))
            }
        }
        val events = api.call<GameEventFeed>("$path/events?limit=1000").items
        val unknown = events.count { it.type == "bell_rung" }
        val laid = events.count {
            (it.type == "rail_placed" && it.data.edge?.size == 2) ||
                (it.type == "route_claimed" && it.data.route != null)
        }
        val refusal = api.call<Problem>("$path/turns", Turn(game.version, listOf(last)))
        println("${game.id} ${events.size} $unknown $laid ${refusal.code}")
    }
}
