package picture

import (
	"fmt"
	"slices"
	"strings"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/words"
)

// A contest input with more games than this gets no fan's sentences, which would
// double the time that it takes to choose a team.
const mostGamesForOutlook = 10_000

// A scenario is a last round, seen by one team.
type scenario struct {
	controls  Controls
	names     *roster
	in        soccer.Input
	team      int
	bestRound soccer.Round
	bestPlace int32
	games     []int32 // see soccer.Stakes
	mattering int
	outlook   []words.Message

	results         string // the text that round was read from
	round           soccer.Round
	changed         bool // whether round differs from bestRound
	after           soccer.Table
	gameRows, table window
}

func newScenario(in soccer.Input, team int, names *roster, c Controls) *scenario {
	s := &scenario{
		controls: c, names: names, in: in, team: team,
		gameRows: window{size: tableOf(in).size / 2, total: in.Games()}, table: tableOf(in),
	}
	s.bestRound, s.bestPlace = soccer.BestRound(in, team)
	s.games, s.mattering = soccer.Stakes(in, team)
	if names.Named() || in.Games() <= mostGamesForOutlook {
		s.outlook = soccer.OutlookOf(in, team).Sentences(in, names.teamWithin)
	}
	return s
}

// follow plays the round that the page keeps, if that is not the one at hand.
func (s *scenario) follow() {
	results := ""
	if s.controls.Pick() == s.team {
		results = s.controls.Results()
	}
	if s.round != nil && results == s.results {
		return
	}
	s.results, s.round = results, readResults(s.bestRound, results)
	s.changed = !slices.Equal(s.round, s.bestRound)
	s.after = s.in.Play(s.round)
	s.table.centre(s.after.Row(s.team))
}

// change gives a game another result. The page must then keep the team too, because
// results are written as changes to that team's best round.
func (s *scenario) change(game int, result soccer.Result) {
	round := slices.Clone(s.round)
	round[game] = result
	if s.controls.Pick() != s.team {
		s.controls.Choose(s.team)
	}
	s.controls.ChangeResults(writeResults(s.bestRound, round))
}

func (s *scenario) reset() { s.controls.ChangeResults("") }

// drawOutlook says what the team needs, whatever the round is now.
func (s *scenario) drawOutlook() Node {
	return El("div.outlook",
		Each(s.outlook, func(_ int, message words.Message) Node {
			text := message.String()
			if s.names.Named() && strings.HasPrefix(text, s.names.name(s.team)) {
				return El("p", Textf("%s.", text)) // a name keeps its small first letter
			}
			return El("p", Text(words.Sentence(text)))
		}),
		El("p.aside", Text("Teams that are level on points share a place, because goal difference is not counted.")),
	)
}

func (s *scenario) status() Node {
	place, points := s.after.Place(s.team), words.Count(s.after.Points[s.team], "point")
	headline := fmt.Sprintf("%s finishes %s", s.names.team(s.team), words.Ordinal(place))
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
		El("p.aside", Text("A tick marks every result that gives the best place, if the other games stay as they are.")),
		El("div.chips", Action(UndoIcon, "Back to the best", s.changed, s.reset, Class("chip"))),
	)
}

func (s *scenario) game(g int) Node {
	option := func(r soccer.Result, label ...Part) Node {
		works := s.after.PlaceIf(s.in, s.team, g, r) == s.bestPlace
		return El("button", Attr("type", "button"), Bool("aria-pressed", s.round[g] == r), ClassIf(works, "works"), Parts(label),
			If(works, El("span.tick", TickIcon, hidden(" (gives the best place)"))),
			OnClick(func() { s.change(g, r) }))
	}
	side := func(team int32, r soccer.Result) Node {
		name := El("span", Text(s.names.team(int(team))))
		if s.names.Named() {
			name = s.names.tag(int(team))
		}
		wins := hidden(" wins")
		if s.round[g] == r {
			wins = El("span", Text(" wins"))
		}
		return option(r, name, wins, El("small", Textf("%d → %d", s.in.Points[team], s.after.Points[team])))
	}
	first, second := s.in.Game(g)
	return El("div.game", Role("group"), Label(fmt.Sprintf("%s against %s", s.names.team(int(first)), s.names.teamWithin(int(second)))),
		side(first, soccer.FirstWins), option(soccer.Draw, Text("draw")), side(second, soccer.SecondWins))
}

func (s *scenario) drawTable() Node {
	return El("div.stack.final",
		El("div.row", El("h3", Text("Final table")), s.table.pager("places")),
		El("table", columns("Place", "Team", "Pts"), El("tbody", s.table.each(func(row int) Node {
			team := s.after.Teams[row]
			return El("tr", ClassIf(int(team) == s.team, "chosen"),
				El("td", El("strong", number(s.after.Place(int(team))))),
				El("th", Attr("scope", "row"), El("span.team", s.names.teamCell(int(team)))),
				El("td", number(s.after.Points[team]), El("small", " +"+number(s.after.Points[team]-s.in.Points[team]))),
			)
		}))),
	)
}
