import 'dart:convert';

import 'package:trunkline/api.dart';

/// Built anew, as an app would, and not merely sent back.
Action choose(List<Action> offers) {
  final offer = offers.firstWhere((one) => one.type == 'claim_route', orElse: () => offers.first);
  return switch (offer.type) {
    'place_marker' => Action(type: offer.type, point: offer.point),
    'place_rail' => Action(type: offer.type, edge: offer.edge),
    'claim_route' => Action(type: offer.type, route: offer.route, cards: offer.cards),
    _ => offer,
  };
}

Future<void> main(List<String> arguments) async {
  final bearer = HttpBearerAuth();
  final api = ApiClient(basePath: arguments.first, authentication: bearer);
  final (games, news) = (GamesApi(api), NewsApi(api));
  bearer.accessToken = (await AccountsApi(api).createGuest(newGuest: NewGuest()))!.token;
  for (final title in (await TitlesApi(api).listTitles())!.items) {
    final rounds = NewGameOptions(maxRounds: Optional.present(1));
    var game = (await games.createGame(NewGame(
      title: title.key,
      seats: [NewSeat(kind: 'me'), NewSeat(kind: 'bot')],
      seed: Optional.present('phones'),
      options: title.key == 'transamerica' ? Optional.present(rounds) : Optional.absent(),
    )))!;
    assert((await TitlesApi(api).getMap(title.key, 'usa'))!.cities.value!.isNotEmpty);
    assert((await news.getOverview())!.games.single.id == game.id);
    late Action last;
    while (game.status == 'running') {
      assert(game.state.value!.toString().isNotEmpty);
      if (game.legalActions.isEmpty) {
        await news.listEvents(game.id, after: game.lastEventSeq, wait: 10);
        game = (await games.getGame(game.id))!;
      } else {
        final turn = Turn(version: game.version, actions: [last = choose(game.legalActions)]);
        game = (await games.takeTurn(game.id, turn))!;
      }
    }
    final events = (await news.listEvents(game.id, limit: 1000))!.items;
    final unknown = events.where((event) => event.type == 'bell_rung').length;
    final laid = events.where((event) => switch (event.type) {
          'rail_placed' => event.data.edge.value!.length == 2,
          'route_claimed' => event.data.route.value != null,
          _ => false,
        });
    try {
      await games.takeTurn(game.id, Turn(version: game.version, actions: [last]));
    } on ApiException catch (error) {
      final code = Problem.fromJson(jsonDecode(error.message!))!.code;
      print('${game.id} ${events.length} $unknown ${laid.length} $code');
    }
  }
}
