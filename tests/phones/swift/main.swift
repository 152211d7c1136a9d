import Foundation

/// Built anew, as an app would, and not merely sent back.
func choose(_ offers: [Action]) -> Action {
    let offer = offers.first { $0.type == "claim_route" } ?? offers[0]
    return switch offer.type {
    case "place_marker": Action(type: offer.type, point: offer.point)
    case "place_rail": Action(type: offer.type, edge: offer.edge)
    case "claim_route": Action(type: offer.type, route: offer.route, cards: offer.cards)
    default: offer
    }
}

func play(_ title: TitleView) async throws {
    let options = title.key == "transamerica" ? NewGameOptions(maxRounds: 1) : nil
    let seats = [NewSeat(kind: "me"), NewSeat(kind: "bot")]
    let wanted = NewGame(title: title.key, seats: seats, options: options, seed: "phones")
    var game = try await GamesAPI.createGame(newGame: wanted)
    let map = try await TitlesAPI.getMap(title: title.key, map: "usa")
    let overview = try await NewsAPI.getOverview()
    precondition(!map.cities!.isEmpty && overview.games.map(\.id) == [game.id])
    var last: [Action] = []
    while game.status == "running" {
        if game.legalActions.isEmpty {
            _ = try await NewsAPI.listEvents(gameId: game.id, after: game.lastEventSeq, wait: 10)
            game = try await GamesAPI.getGame(gameId: game.id)
        } else {
            last = [choose(game.legalActions)]
            let turn = Turn(version: game.version, actions: last)
            game = try await GamesAPI.takeTurn(gameId: game.id, turn: turn)
        }
    }
    let events = try await NewsAPI.listEvents(gameId: game.id, limit: 1000).items
    let unknown = events.filter { $0.type == "bell_rung" }
    let laid = events.filter {
        ($0.type == "rail_placed" && $0.data.edge?.count == 2)
            || ($0.type == "route_claimed" && $0.data.route != nil)
    }
    do {
        let turn = Turn(version: game.version, actions: last)
        _ = try await GamesAPI.takeTurn(gameId: game.id, turn: turn)
    } catch {
        guard case .error(_, let body?, _, _) = error else { throw error }
        let refusal = try JSONDecoder().decode(Problem.self, from: body)
        print(game.id, events.count, unknown.count, laid.count, refusal.code)
    }
}

let server = OpenAPIClientAPIConfiguration.shared
server.basePath = CommandLine.arguments[1]
let guest = try await AccountsAPI.createGuest(newGuest: NewGuest())
server.customHeaders["Authorization"] = "Bearer \(guest.token)"
for title in try await TitlesAPI.listTitles().items {
    try await play(title)
}
