package soccer

import (
	"slices"
	"testing"
)

func TestPlaceIfAgreesWithPlayingTheRound(t *testing.T) {
	forSmallLeagues(func(in Input, team int, endings []ending, _, _ int) {
		for i, e := range endings {
			game, after, changed := i%in.Games(), in.Play(e.round), slices.Clone(e.round)
			for result := range Result(3) {
				changed[game] = result
				if got, want := after.PlaceIf(in, team, game, result), replay(in, changed)[team]; got != want {
					t.Fatalf("team %d of\n%v: %v gives place %d, not %d", team, in, changed, want, got)
				}
			}
		}
	})
}
