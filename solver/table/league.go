package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/words"
)

// A pairing is a league table while its teams are being paired.
type pairing struct {
	grid   *grid
	teams  roster
	points []int32

	pairs     []int32 // as in [soccer.Input]
	opponents []int   // by team, or noTeam
	inList    []bool  // by team: whether a line of the games has named it
	doubts    []doubt
}

// solveLeague solves a league table. The teams are g.body, and their games are above
// it, in g.rest, in the column g.opponent or in c.Fixtures. It sets t.Solution, and
// t.Clubs with one club for each row of g.body.
func solveLeague(p problem.Problem, g *grid, c Choice, t *Table) error {
	l := &pairing{grid: g}
	if err := l.readTeams(); err != nil {
		return err
	}
	if c.Opponent == "" {
		g.opponent = l.findOpponents()
	}
	if err := l.readOpponents(); err != nil {
		return err
	}
	if err := l.readGames(c.Fixtures); err != nil {
		return err
	}
	for team, opponent := range l.opponents {
		if opponent == noTeam {
			t.Unpaired = append(t.Unpaired, l.teams.names[team])
		}
	}
	if t.Unpaired != nil {
		return l.refuseUnpaired(t.Unpaired)
	}

	in := soccer.Input{Points: l.points, Pairs: l.pairs}
	solution, err := p.SolveLabelled(in.String(), problem.Labels{Names: l.teams.names})
	if err != nil {
		return err
	}
	t.Solution = solution
	best, worst := soccer.Solve(in), soccer.Worst(in)
	t.Clubs = make([]Club, len(l.points))
	for team, name := range l.teams.names {
		t.Clubs[team] = Club{Name: name, Best: int(best[team]), Worst: int(worst[team])}
	}
	return nil
}

func (l *pairing) readTeams() error {
	g := l.grid
	if len(g.body) > 2*problem.MaxCount {
		return g.tooLong(2 * problem.MaxCount)
	}
	for i, r := range g.body {
		points, why := readPoints(r.cell(g.score).text)
		// A game can look like a team: "Sat, 3pm A v B", or between spaces "Mill 05 v Bay 04".
		if (!why.Empty() || g.separator == spaced) && l.teams.readGame(g.text[r.start:r.end]).games != nil {
			g.rest = append(g.body[i:], g.rest...)
			g.body = g.body[:i]
			break
		}
		name := g.nameOf(r)
		earlier := l.teams.add(name)
		if earlier != noTeam {
			return g.refuseCell(r, g.name, words.Say("the team %q is already in row %s",
				shorten(name), words.Number(g.body[earlier].number)))
		}
		if !why.Empty() {
			return g.refuseCell(r, g.score, why)
		}
		l.points = append(l.points, points)
		l.opponents = append(l.opponents, noTeam)
	}
	if len(g.body) == 0 {
		return g.refuseTop(words.Say("the table has no teams"))
	}
	l.inList = make([]bool, len(g.body))
	return nil
}

// readPoints reads a team's points, which may have a mark for a footnote.
func readPoints(text string) (points int32, why words.Message) {
	if text == "" {
		return 0, words.Say("the points are missing")
	}
	n, ok := parseNumber(withoutMarks(text))
	// Three digits after the mark, as in 1,000, may be thousands.
	if !ok || n.negative || n.decimals() > 0 || len(n.fraction) > 2 {
		return 0, words.Say("points must be a whole number, 0 or more, but this is %q", shorten(text))
	}
	points, ok = n.scaled(0)
	if !ok {
		return 0, words.Say("points cannot be more than %s", words.Number(problem.MaxValue))
	}
	return points, words.Message{}
}

// findOpponents returns the column of opponents, or -1. That is the one headed so,
// unless it holds numbers, as "Against" may; or else one that mostly names other teams.
func (l *pairing) findOpponents() int {
	g := l.grid
	sample := g.body[:min(len(g.body), sampleRows)]
	if g.opponent >= 0 && !isNumber(sample[0].cell(g.opponent).text) {
		return g.opponent
	}
	for column := range g.columns {
		named := 0
		for team, r := range sample {
			text := r.cell(column).text
			if other := l.teams.findOpponent(text); isWordy(text) && other != noTeam && other != team {
				named++
			}
		}
		if 2*named >= len(sample) {
			return column
		}
	}
	return -1
}

// readOpponents reads the column of opponents, where a game may stand once or twice.
func (l *pairing) readOpponents() error {
	g := l.grid
	for team, r := range g.body {
		text := r.cell(g.opponent).text
		opponent := l.teams.findOpponent(text)
		switch {
		case opponent != noTeam:
			why := l.pair(team, opponent)
			if !why.Empty() {
				return g.refuseCell(r, g.opponent, why)
			}
		case text != "" && !listed(absentWords+"bye|none|轮空|", fold(text)):
			return g.refuseCell(r, g.opponent, l.unknown(text, l.teams.nearest(text)))
		}
	}
	return nil
}

// pair gives two teams their game, unless they have it already. If it cannot, it
// returns the reason.
func (l *pairing) pair(first, second int) words.Message {
	switch {
	case first == second:
		return words.Say("%q cannot play against itself", l.name(first))
	case l.opponents[first] == second:
		return words.Message{}
	case l.opponents[first] != noTeam:
		return l.twoGames(first, second)
	case l.opponents[second] != noTeam:
		return l.twoGames(second, first)
	}
	l.opponents[first], l.opponents[second] = second, first
	l.pairs = append(l.pairs, int32(first), int32(second))
	return words.Message{}
}

func (l *pairing) twoGames(team, other int) words.Message {
	return words.Say("%q has two games, against %q and against %q, but only the last round can be given",
		l.name(team), l.name(l.opponents[team]), l.name(other))
}

func (l *pairing) name(team int) string { return shorten(l.teams.names[team]) }

func (l *pairing) unknown(name string, nearest int) words.Message {
	if nearest == noTeam {
		return words.Say("the table has no team %q", shorten(name))
	}
	return words.Say("the table has no team %q; did you mean %q?", shorten(name), l.name(nearest))
}

// refuseUnpaired explains why some teams have no game: by a mistyped name, if it can.
func (l *pairing) refuseUnpaired(unpaired []string) error {
	g := l.grid
	for _, d := range l.doubts {
		if nearest := l.teams.nearest(d.name); nearest != noTeam || d.sure {
			return l.refuseLine(d.line, l.unknown(d.name, nearest))
		}
	}
	const most = 6
	var quoted []string
	for _, name := range unpaired[:min(len(unpaired), most)] {
		quoted = append(quoted, strconv.Quote(shorten(name)))
	}
	if len(unpaired) > most {
		quoted = append(quoted, "…")
	}
	names := strings.Join(quoted, ", ")

	var why words.Message
	switch {
	case len(unpaired) == 1:
		why = words.Say("%s has no game, but every team must play, so the number of teams must be even", names)
	case len(unpaired)%2 == 1:
		why = words.Say("the number of teams is odd, but every team must play; these have no game: %s", names)
	case len(l.pairs) == 0:
		why = words.Say("the table has no games yet; add one line below it for each game, such as: %s",
			problem.SafeName(gameText(l.name(0), l.name(1))))
	default:
		why = words.Say("%s teams have no game yet: %s", words.Number(len(unpaired)), names)
	}
	at := g.body[slices.Index(l.opponents, noTeam)].cell(g.name)
	return refuse(g.text, at.start, at.end, why)
}
