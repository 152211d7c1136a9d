from statistics import mean

from benchmarks.season import Season


def test_after_thirty_games_each_the_standings_of_200_players_follow_their_skill():
    seasons = [
        Season(players=200, games_each=30, games_at_once=1, seed=seed).play() for seed in range(3)
    ]
    assert min(season.correlation(30) for season in seasons) >= 0.93
    assert min(mean(map(len, season.ratings.values())) for season in seasons) > 29.8
