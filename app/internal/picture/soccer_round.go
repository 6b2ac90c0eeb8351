package picture

import (
	"fmt"
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/words"
)

// A scenario is a last round, seen by one team.
type scenario struct {
	in        soccer.Input
	team      int
	bestRound soccer.Round
	bestPlace int32
	games     []int32 // see soccer.Stakes
	mattering int

	round           soccer.Round
	changed         bool // whether round differs from bestRound
	after           soccer.Table
	gameRows, table window
}

func newScenario(in soccer.Input, team int) *scenario {
	s := &scenario{
		in: in, team: team,
		gameRows: window{size: tableOf(in).size / 2, total: in.Games()}, table: tableOf(in),
	}
	s.bestRound, s.bestPlace = soccer.BestRound(in, team)
	s.games, s.mattering = soccer.Stakes(in, team)
	s.reset()
	return s
}

func (s *scenario) reset() {
	s.round, s.changed = slices.Clone(s.bestRound), false
	s.play()
}

func (s *scenario) play() {
	s.after = s.in.Play(s.round)
	s.table.centre(s.after.Row(s.team))
}

func (s *scenario) status() Node {
	place, points := s.after.Place(s.team), words.Count(s.after.Points[s.team], "point")
	headline := fmt.Sprintf("Team %d finishes %s", s.team, words.Ordinal(place))
	if place != s.bestPlace {
		return status(short(), headline, fmt.Sprintf("It ends on %s. Other results would make it %s.", points, words.Ordinal(s.bestPlace)))
	}
	above := "nobody has more"
	if place > 1 {
		above = "no results leave fewer than " + words.Count(place-1, "team") + " above it"
	}
	return status(good(), headline+", its best place", fmt.Sprintf("It ends on %s, and %s.", points, above))
}

func (s *scenario) drawGames() Node {
	return El("div.stack.games",
		El("div.row", El("h3", Text("The last round")), s.gameRows.pager("games")),
		El("div", s.gameRows.each(func(i int) Node {
			heading := ""
			switch first := i == s.gameRows.from; {
			case i == 0:
				heading = "Its own game"
			case i <= s.mattering && (first || i == 1):
				heading = "The result matters in " + words.Count(s.mattering, "more game")
			case i > s.mattering && (first || i == s.mattering+1):
				heading = "If it wins, any result will do in " + words.Count(len(s.games)-s.mattering-1, "game")
			}
			return El("div", ClassIf(i <= s.mattering, "matters"), If(heading != "", El("h4", Text(heading))), s.game(int(s.games[i])))
		})),
		El("div.chips", Action(UndoIcon, "Back to the best", s.changed, s.reset, Class("chip"))),
	)
}

func (s *scenario) game(g int) Node {
	option := func(r soccer.Result, label ...Part) Node {
		return El("button", Attr("type", "button"), Bool("aria-pressed", s.round[g] == r), Parts(label), OnClick(func() {
			s.round[g] = r
			s.changed = !slices.Equal(s.round, s.bestRound)
			s.play()
		}))
	}
	side := func(team int32, r soccer.Result) Node {
		wins := hidden(" wins")
		if s.round[g] == r {
			wins = El("span", Text(" wins"))
		}
		return option(r, El("span", "Team "+number(team), wins), El("small", Textf("%d → %d", s.in.Points[team], s.after.Points[team])))
	}
	first, second := s.in.Game(g)
	return El("div.game", Role("group"), Label(fmt.Sprintf("Team %d against team %d", first, second)),
		side(first, soccer.FirstWins), option(soccer.Draw, Text("draw")), side(second, soccer.SecondWins))
}

func (s *scenario) drawTable() Node {
	return El("div.stack.final",
		El("div.row", El("h3", Text("Final table")), s.table.pager("places")),
		El("table", columns("Place", "Team", "Pts"), El("tbody", s.table.each(func(row int) Node {
			team := s.after.Teams[row]
			return El("tr", ClassIf(int(team) == s.team, "chosen"),
				El("td", El("strong", number(s.after.Place(int(team))))),
				El("th", Attr("scope", "row"), El("span.team", number(team))),
				El("td", number(s.after.Points[team]), El("small", " +"+number(s.after.Points[team]-s.in.Points[team]))),
			)
		}))),
	)
}
