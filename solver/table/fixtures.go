package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/podium/podium/solver/words"
)

// Fixture returns the text of a league table with one more game at its end. The
// names are those of [Table.Unpaired], and are quoted where they could be misread.
func Fixture(text, first, second string) string {
	text = withLineFeeds(text)
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	text = strings.TrimRight(text, "\r\n")
	lastLine := text[strings.LastIndexByte(text, '\n')+1:]
	if !strings.Contains(lastLine, " v ") || !strings.Contains(text, newline+newline) {
		text += newline
	}
	return text + newline + gameText(first, second) + newline
}

func gameText(first, second string) string { return quoteName(first) + " v " + quoteName(second) }

func quoteName(name string) string {
	looksLikeGame := len(findCuts(" "+name+" ", dash)) > 0
	if !looksLikeGame && !strings.ContainsAny(name, "\"`,;|，") && strings.ContainsFunc(name, unicode.IsLetter) {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

// A gameLine is a row that may hold a game.
type gameLine struct {
	row   row
	apart bool // whether it is in [Choice.Fixtures], and not in the table's text
}

// A doubt is a name that is no team's, on a line that may be a mistyped game.
type doubt struct {
	line gameLine
	name string
	sure bool // whether the line cannot be a title or a footnote
}

// mostDoubts bounds the doubts that are kept, since each costs a pass over all teams.
const mostDoubts = 5

// readGames reads the games above the table, below it, and apart from it.
func (l *pairing) readGames(fixtures string) error {
	g := l.grid
	top := g.header
	if top.cells == nil {
		top = g.body[0]
	}
	for _, r := range splitRows(g.text[:top.start], g.separator, mostTitles) {
		isGame, err := l.readGame(gameLine{row: r}, g.text[r.start:r.end])
		if err != nil {
			return err
		}
		if isGame {
			g.unskip(r)
		}
	}
	for _, r := range g.rest {
		isGame, err := l.readGame(gameLine{row: r}, g.text[r.start:r.end])
		if err != nil {
			return err
		}
		if !isGame {
			g.skip(r, "row %s is not a game between two of the teams, and is set aside: %q")
		}
	}

	fixtures = withLineFeeds(fixtures)
	for _, r := range splitRows(fixtures, oneColumn, len(fixtures)) {
		text := fixtures[r.start:r.end]
		isGame, err := l.readGame(gameLine{row: r, apart: true}, text)
		if err != nil {
			return err
		}
		if !isGame && !isRule(text) {
			g.skipIn(fixtures, r, "line %s of the fixtures is not a game between two of the teams, and is set aside: %q")
		}
	}
	return nil
}

// skipIn is [grid.skip] for a row of another text.
func (g *grid) skipIn(text string, r row, phrase words.Phrase) {
	other := grid{text: text, notes: g.notes, skipped: g.skipped}
	other.skip(r, phrase)
	g.notes, g.skipped = other.notes, other.skipped
}

// unskip takes back the note on a row above the table, which has proved to be a game.
func (g *grid) unskip(r row) {
	title := grid{text: g.text}
	title.skip(r, takenAsTitle)
	if at := slices.Index(g.notes, title.notes[0]); at >= 0 {
		g.notes = slices.Delete(g.notes, at, at+1)
	}
}

func (l *pairing) readGame(line gameLine, text string) (isGame bool, err error) {
	found := l.teams.readGame(text)
	switch len(found.games) {
	case 0:
		if found.unknown != "" && len(l.doubts) < mostDoubts {
			l.doubts = append(l.doubts, doubt{line: line, name: found.unknown, sure: found.sure})
		}
		return false, nil
	case 1:
	default:
		return false, l.refuseLine(line, words.Say(
			"this line can be read as more than one game; write one game, with quotes around each name"))
	}
	first, second := found.games[0][0], found.games[0][1]
	why := l.pair(first, second)
	if why.Empty() && l.inList[first] {
		why = words.Say("the game between %q and %q is listed twice", l.name(first), l.name(second))
	}
	if !why.Empty() {
		return false, l.refuseLine(line, why)
	}
	l.inList[first], l.inList[second] = true, true
	return true, nil
}

func (l *pairing) refuseLine(line gameLine, why words.Message) error {
	number := words.Number(line.row.number)
	if line.apart {
		return l.grid.refuseTop(words.Say("line %s of the fixtures: %s", number, why))
	}
	return refuse(l.grid.text, line.row.start, line.row.end, words.Say("row %s: %s", number, why))
}
