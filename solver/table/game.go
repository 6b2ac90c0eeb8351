package table

// Names can hold anything, "v" and dashes and digits too, so a line is never cut
// by its looks alone. Every likely cut is tried, and one counts only if there is
// a team on both sides. The number of tries is bounded, so the work is linear.

import (
	"slices"
	"strings"
	"unicode"
)

// A reading is what a line was found to say.
type reading struct {
	games [][2]int // more than one if it is unclear

	// If there is no game, these are the name and the sure of a [doubt], or zero.
	unknown string
	sure    bool
}

func (r *reading) addGame(first, second int) {
	if game := [2]int{first, second}; !slices.Contains(r.games, game) {
		r.games = append(r.games, game)
	}
}

// addDoubt keeps the first doubt, or the first sure one.
func (r *reading) addDoubt(name string, sure bool) {
	if name != "" && (r.unknown == "" || sure && !r.sure) {
		r.unknown, r.sure = name, sure
	}
}

func (r *reading) add(other reading) {
	for _, game := range other.games[:min(len(other.games), 2)] {
		if len(r.games) < 2 {
			r.addGame(game[0], game[1])
		}
	}
	r.addDoubt(other.unknown, other.sure)
}

// readGame reads a line as a game: as it stands, or in cells, or with only a space
// or a hyphen between the teams. The cells need not be parted as the table's are.
func (r *roster) readGame(line string) reading {
	found := r.readLine(line, dash)
	for _, separator := range [...]rune{'\t', '|', ';', ',', '，'} {
		if found.games == nil && strings.ContainsRune(line, separator) {
			for _, cells := range splitRows(line, separator, 1) {
				inCells := r.readCells(cells)
				inCells.addDoubt(found.unknown, found.sure)
				found = inCells
			}
		}
	}
	if found.games == nil && r.find(line) == noTeam {
		found.add(r.readLine(line, gap))
	}
	return found
}

// readCells finds two cells that are teams, or else a cell that is a game.
func (r *roster) readCells(line row) (found reading) {
	var teams []int
	stranger := ""
	for _, c := range line.cells {
		if team := r.find(c.text); team != noTeam {
			teams = append(teams, team)
			continue
		}
		found.add(r.readLine(c.text, dash))
		if stranger == "" && isWordy(c.text) && !isWhen(c.text) && !listed(versusWords, fold(c.text)) {
			stranger = c.text
		}
	}
	switch {
	case len(teams) > 2:
		found.add(reading{games: [][2]int{{teams[0], teams[1]}, {teams[1], teams[2]}}})
	case len(teams) == 2:
		found.addGame(teams[0], teams[1])
	case len(teams) == 1:
		found.addDoubt(stranger, false)
	}
	return found
}

// readLine tries every cut of a line that is at least as clear as weakest.
func (r *roster) readLine(line string, weakest cutKind) (found reading) {
	for _, c := range findCuts(line, weakest) {
		first, left := r.findBeside(line[:c.start], true)
		second, right := r.findBeside(line[c.end:], false)
		switch {
		case first != noTeam && second != noTeam:
			found.addGame(first, second)
		case first != noTeam:
			found.addDoubt(right, c.kind == versus)
		case second != noTeam:
			found.addDoubt(left, c.kind == versus)
		case c.kind == versus:
			found.addDoubt(left, false)
		}
	}
	return found
}

// findBeside finds the team on one side of a cut, where a date or a time may stand
// further out. It also returns the name without them.
func (r *roster) findBeside(side string, isLeft bool) (team int, name string) {
	const mostWords = 10
	side = strings.TrimFunc(side, isPadding)
	name = side
	rest := side
	team = r.findQuoted(name)
	for i := 0; i < mostWords && team == noTeam; i++ {
		var word, outer string
		if isLeft {
			at := strings.IndexFunc(rest, partsWords)
			if at < 0 {
				break
			}
			word = rest[:at]
			rest = strings.TrimLeftFunc(rest[at:], partsWords)
			outer = side[:len(side)-len(rest)]
		} else {
			inner := strings.TrimRightFunc(rest, func(c rune) bool { return !partsWords(c) })
			word = rest[len(inner):]
			rest = strings.TrimRightFunc(inner, partsWords)
			outer = side[len(rest):]
		}
		if rest == "" || !isWhen(word) && !isDigits(strings.Trim(word, aroundWhen)) {
			break
		}
		if isWhen(outer) {
			name = rest
			team = r.findQuoted(name)
		}
	}
	return team, name
}

// findQuoted is [roster.find] for a name that may be quoted as in CSV.
func (r *roster) findQuoted(name string) int {
	if len(name) > 2 && name[0] == '"' && name[len(name)-1] == '"' {
		if team := r.find(strings.ReplaceAll(name[1:len(name)-1], `""`, `"`)); team != noTeam {
			return team
		}
	}
	return r.find(name)
}

// findOpponent is [roster.find] for a name that may follow a word such as "v" or "at".
func (r *roster) findOpponent(text string) int {
	team, _ := r.findBeside(text, false)
	word, name, _ := strings.Cut(text, " ")
	if team == noTeam && listed(versusWords, fold(word)) {
		team, _ = r.findBeside(name, false)
	}
	return team
}

// A cut is a stretch of a line that may stand between the teams of a game.
type cut struct {
	start, end int
	kind       cutKind
}

type cutKind int

// The kinds of cut, from the clearest down.
const (
	versus cutKind = iota // a word such as "v"
	dash                  // a dash, or the time of the game
	gap                   // a space or a hyphen
)

const (
	versusWords = "|v|v.|vs|vs.|versus|against|at|@|x|×|对|對|对阵|對陣|"
	dashWords   = "|-|--|:|-:-|"
	mostCuts    = 64
)

// findCuts returns the cuts of a line that are at least as clear as weakest, up to
// mostCuts of them.
func findCuts(line string, weakest cutKind) []cut {
	var cuts []cut
	add := func(start, length int, kind cutKind) {
		if kind <= weakest && len(cuts) < mostCuts {
			cuts = append(cuts, cut{start: start, end: start + length, kind: kind})
		}
	}
	end := 0
	for word := range strings.FieldsSeq(line) {
		start := end + strings.Index(line[end:], word)
		end = start + len(word)
		switch folded := fold(word); {
		case listed(versusWords, folded):
			add(start, len(word), versus)
			continue
		case listed(dashWords, folded), isTime(folded):
			add(start, len(word), dash)
			continue
		}
		add(start, 0, gap)
		// Chinese has no spaces, and a long dash needs none.
		wide := strings.ContainsFunc(word, func(c rune) bool { return c > unicode.MaxLatin1 })
		for at, c := range word {
			switch {
			case c == '-':
				add(start+at, 1, gap)
			case c == '–' || c == '—':
				add(start+at, len(string(c)), dash)
			case wide:
				for _, mark := range [...]string{"对阵", "對陣", "对", "對", "vs", "VS", "Vs"} {
					if strings.HasPrefix(word[at:], mark) {
						add(start+at, len(mark), versus)
					}
				}
			}
		}
	}
	return cuts
}

func isTime(word string) bool {
	hours, minutes, _ := strings.Cut(word, ":")
	return isDigits(hours) && isDigits(minutes) && len(minutes) == 2
}

const (
	calendarWords = "|monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun|" +
		"january|february|march|april|may|june|july|august|september|october|november|december|" +
		"jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec|today|tomorrow|am|pm|a.m|p.m|at|on|tbc|tbd|utc|gmt|bst|cet|cest|"
	dateSigns  = "0123456789:/.-+年月日号点时分周星期一二三四五六天上下午晚"
	aroundWhen = "()[].:-*•@"
)

func partsWords(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == '，' }

// isWhen reports whether text is only a date, a time or the mark of a list. A number
// alone is none of these, because "Hanover 69" is not Hanover.
func isWhen(text string) bool {
	when := false
	for _, word := range strings.FieldsFunc(fold(text), partsWords) {
		if isDigits(word) {
			continue
		}
		word = strings.Trim(word, aroundWhen)
		unit := strings.Trim(word, dateSigns)
		numberWithUnit := startsAsNumber(word) && listed("|h|st|nd|rd|th|t"+calendarWords, unit)
		if unit != "" && !numberWithUnit && !listed(calendarWords, word) {
			return false
		}
		when = true
	}
	return when
}
