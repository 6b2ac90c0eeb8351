package picture

import (
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/words"
)

// A contest input with more games than this gets no sentences on what a team needs.
// They would double the time that it takes to choose a team.
const mostGamesForOutlook = 10_000

// A narrow picture starts with so many games, and so many rows of the final table, so
// that a result and the table that it changes are on one screen.
const gamesWhenFolded, placesWhenFolded = 4, 5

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
	unfolded        bool
}

func newScenario(in soccer.Input, team int, names *roster, c Controls) *scenario {
	s := &scenario{
		controls: c,
		names:    names,
		in:       in,
		team:     team,
		gameRows: window{size: tableOf(in).size / 2, total: in.Games()},
		table:    tableOf(in),
	}
	s.bestRound, s.bestPlace = soccer.BestRound(in, team)
	s.games, s.mattering = soccer.Stakes(in, team)
	if names.Named() || in.Games() <= mostGamesForOutlook {
		s.outlook = soccer.OutlookOf(in, team).Sentences(in, names.teamWithin)
	}
	return s
}

// follow plays the round again if the results that the page keeps have changed.
func (s *scenario) follow() {
	results := ""
	if s.controls.Pick() == s.team {
		results = s.controls.Results()
	}
	if s.round != nil && results == s.results {
		return
	}
	s.results = results
	s.round = readResults(s.bestRound, results)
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

func (s *scenario) foldable() bool { return s.in.Games() > gamesWhenFolded }
func (s *scenario) folded() bool   { return s.foldable() && !s.unfolded }

func (s *scenario) toggleFold() {
	s.unfolded = !s.unfolded
	s.gameRows.moveTo(0)
	s.table.centre(s.after.Row(s.team))
}

func (s *scenario) drawActions() Node {
	fold := words.Phrase("Show all games and places")
	if s.unfolded {
		fold = "Show fewer games and places"
	}
	return El("div.row",
		El("p.aside", Say("A tick marks every result that gives the best place, if the other games stay as they are.")),
		If(s.foldable(), Button(NoIcon, fold, s.toggleFold, Class("chip fold"))),
		Action(UndoIcon, "Back to the best", s.changed, s.reset, Class("chip")))
}

// drawOutlook says what the team needs, whatever the round is now.
func (s *scenario) drawOutlook() Node {
	return El("div.outlook",
		Each(s.outlook, func(_ int, message words.Message) Node {
			return El("p", SentenceAbout(s.names.team(s.team), message))
		}),
		El("p.aside", Say("Teams with the same points share a place, because goal difference is not counted.")),
	)
}

func (s *scenario) status() Node {
	place := s.after.Place(s.team)
	best := words.Place(int(s.bestPlace))
	points := int(s.after.Points[s.team])
	name := s.names.team(s.team)
	if place != s.bestPlace {
		detail := words.Plural(points,
			"It ends with %s point. With other results it can finish %s.",
			"It ends with %s points. With other results it can finish %s.", best)
		return status(short(), Say("%s finishes %s", name, words.Place(int(place))), Said(detail))
	}
	detail := words.Plural(points, "It ends with %s point, and no team has more.", "It ends with %s points, and no team has more.")
	if place > 1 {
		detail = words.Plural(int(place-1), "At least %s team ends above it, whatever the results are.",
			"At least %s teams end above it, whatever the results are.")
	}
	return status(good(), Say("%s finishes %s, its best place", name, best), Said(detail))
}

func (s *scenario) drawGames() Node {
	return El("div.stack.games",
		El("div.row", El("h3", Say("The last round")), s.gameRows.pager("Earlier games", "Later games")),
		El("div", s.gameRows.each(func(i int) Node {
			var title words.Message
			switch first := i == s.gameRows.from; {
			case i == 0:
				title = words.Say("Its own game")
			case i <= s.mattering && (first || i == 1):
				title = words.Plural(s.mattering, "The result matters in %s more game", "The result matters in %s more games")
			case i > s.mattering && (first || i == s.mattering+1):
				title = words.Plural(len(s.games)-s.mattering-1,
					"If it wins, %s game does not matter", "If it wins, %s games do not matter")
			}
			return El("div", ClassIf(i <= s.mattering, "matters"), ClassIf(i >= s.gameRows.from+gamesWhenFolded, "far"),
				If(!title.Empty(), El("h4", Said(title))), s.game(int(s.games[i])))
		})),
	)
}

func (s *scenario) game(g int) Node {
	option := func(r soccer.Result, label ...Part) Node {
		works := s.after.PlaceIf(s.in, s.team, g, r) == s.bestPlace
		return El("button", Attr("type", "button"), Bool("aria-pressed", s.round[g] == r), ClassIf(works, "works"), Parts(label),
			If(works, El("span.tick", TickIcon, El("span.unseen", Say("(gives the best place)")))),
			OnClick(func() { s.change(g, r) }))
	}
	side := func(team int32, r soccer.Result) Node {
		return option(r, s.names.teamCell(int(team)), Text(" "), El("span", ClassIf(s.round[g] != r, "unseen"), Say("wins")),
			El("small", Say("%d → %d", s.in.Points[team], s.after.Points[team])))
	}
	first, second := s.in.Game(g)
	return El("div.game", Role("group"), LabelSay("%s against %s", s.names.team(int(first)), s.names.teamWithin(int(second))),
		side(first, soccer.FirstWins), option(soccer.Draw, Say("draw")), side(second, soccer.SecondWins))
}

func (s *scenario) drawTable() Node {
	near := window{size: placesWhenFolded, total: len(s.in.Points)}
	near.centre(s.after.Row(s.team))
	if near.from < s.table.from || near.to() > s.table.to() {
		near.from = s.table.from // the user has paged away from the team
	}
	head := El("tr", heading("", "Place"), heading("", "Team"), heading("", "Game"), heading("", "Points"))
	return El("div.stack.final",
		El("div.row", El("h3", Say("Final table")), s.table.pager("Earlier places", "Later places")),
		El("table", El("thead", head), El("tbody", s.table.each(func(row int) Node {
			team := int(s.after.Teams[row])
			return El("tr", ClassIf(team == s.team, "chosen"), ClassIf(row < near.from || row >= near.to(), "far"),
				El("td", El("strong", ordinal(s.after.Place(team)))),
				El("th", Attr("scope", "row"), El("span.team", s.names.teamCell(team))),
				El("td.soft", resultOf(s.after.Points[team]-s.in.Points[team])),
				El("td", number(s.after.Points[team])),
			)
		}))),
	)
}

// resultOf names the result that gives a team so many points.
func resultOf(gain int32) Text {
	switch gain {
	case 0:
		return Say("loss")
	case 1:
		return Say("draw")
	}
	return Say("win")
}
