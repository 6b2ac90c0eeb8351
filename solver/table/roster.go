package table

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A roster finds the teams of a league by name.
type roster struct {
	names    []string
	folded   map[string]int // by fold
	unmarked map[string]int // by unmark; noTeam where only marks tell teams apart
}

const noTeam = -1

// add gives a name the next number. If the name is taken, it returns who has it.
func (r *roster) add(name string) (earlier int) {
	if r.folded == nil {
		r.folded, r.unmarked = map[string]int{}, map[string]int{}
	}
	folded := fold(name)
	team := len(r.names)
	if earlier, taken := r.folded[folded]; taken {
		return earlier
	}
	r.names = append(r.names, name)
	r.folded[folded] = team
	unmarked := unmark(folded)
	if _, taken := r.unmarked[unmarked]; taken || unmarked == "" {
		team = noTeam
	}
	r.unmarked[unmarked] = team
	return noTeam
}

// find returns the team that a name means, or noTeam. It never guesses.
func (r *roster) find(name string) int {
	folded := fold(name)
	if team, found := r.folded[folded]; found {
		return team
	}
	if team, found := r.unmarked[unmark(folded)]; found {
		return team
	}
	return noTeam
}

// nearest returns the team whose name is most like an unknown one, or noTeam if
// none is much like it. Names are alike if they share pairs of neighbouring letters,
// which finds both slips and short forms in one pass over the roster.
func (r *roster) nearest(name string) int {
	wanted := unmark(fold(name))
	lastSeenIn := map[int]int{} // by pair of wanted: the last team that had it, so that it counts once
	for _, pair := range letterPairs(wanted) {
		lastSeenIn[pair] = noTeam
	}
	const leastLikeness = 0.45 // of 1, which is for names with all the same pairs
	nearest, most := noTeam, leastLikeness
	for team, candidate := range r.names {
		pairs := letterPairs(unmark(fold(candidate)))
		shared := 0
		for _, pair := range pairs {
			if seen, found := lastSeenIn[pair]; found && seen != team {
				lastSeenIn[pair] = team
				shared++
			}
		}
		if likeness := float64(2*shared) / float64(len(pairs)+len(lastSeenIn)); likeness > most {
			nearest, most = team, likeness
		}
	}
	return nearest
}

// letterPairs returns a number for every two neighbours in a name, with a space at each end.
func letterPairs(name string) []int {
	pairs := make([]int, 0, len(name)+1)
	before := ' '
	for _, r := range name + " " {
		pairs = append(pairs, int(before)*(unicode.MaxRune+1)+int(r))
		before = r
	}
	return pairs
}

// plainLetters holds the plain letter for each code point from U+00C0 to U+017F,
// or a dot if there is no single one.
const plainLetters = "aaaaaa.ceeeeiiiidnooooo.ouuuuy.." + "aaaaaa.ceeeeiiiidnooooo.ouuuuy.y" +
	"aaaaaaccccccccddddeeeeeeeeeegggg" + "gggghhhhiiiiiiiiii..jjkkklllllll" +
	"lllnnnnnnnnnoooooo..rrrrrrssssss" + "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs"

// otherLetters lists more characters, each followed by its plain form.
const otherLetters = "șsțtơoưuǎaǐiǒoǔuйиёеїіўуάαέεήηίιόούυώωϊιϋυΐιΰυςσ’'‘'“\"”\"–-—-‑-−-"

// fold makes names equal that differ only in case, accents, width or spacing.
func fold(name string) string {
	folded := make([]byte, 0, len(name))
	spaced := false // whether a space is due before the next character
	for _, r := range name {
		switch {
		case unicode.IsSpace(r):
			spaced = len(folded) > 0
			continue
		case isIgnored(r):
			continue
		case spaced:
			folded = append(folded, ' ')
			spaced = false
		}
		folded = appendPlain(folded, unicode.ToLower(r))
	}
	return string(folded)
}

// isIgnored reports whether r is an accent that is written apart, or is invisible.
func isIgnored(r rune) bool {
	return 0x0300 <= r && r <= 0x036F || r == '\u200b' || unicode.Is(unicode.Bidi_Control, r)
}

// isName reports whether anything is left of a text after [fold]. If not, every empty
// cell would name the same team.
func isName(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && !isIgnored(r) })
}

func appendPlain(text []byte, r rune) []byte {
	switch {
	case r < utf8.RuneSelf:
	case r == 'ß':
		return append(text, "ss"...)
	case r == 'æ':
		return append(text, "ae"...)
	case r == 'œ':
		return append(text, "oe"...)
	case 'À' <= r && r <= 'ſ' && plainLetters[r-'À'] != '.':
		r = rune(plainLetters[r-'À'])
	case '！' <= r && r <= '～':
		r = narrow(r)
	case 'ạ' <= r && r <= 'ỹ':
		// The Vietnamese vowels come in pairs, a capital and a small one.
		r = rune("aaaaaaaaaaaaeeeeeeeeiioooooooooooouuuuuuuyyyy"[(r-'ạ')/2])
	default:
		r = otherLetter(r)
	}
	return utf8.AppendRune(text, r)
}

// otherLetter returns the plain form that [otherLetters] gives r, or else r.
func otherLetter(r rune) rune {
	at := strings.IndexRune(otherLetters, r)
	if at < 0 || utf8.RuneCountInString(otherLetters[:at])%2 == 1 {
		return r
	}
	plain, _ := utf8.DecodeRuneInString(otherLetters[at+utf8.RuneLen(r):])
	return plain
}

// unmark takes the marks and the full stops out of a folded name.
func unmark(name string) string {
	return strings.TrimLeft(strings.ReplaceAll(withoutMarks(name), ".", ""), " *")
}

// withoutMarks takes marks such as (C), (C, Q), * and [a] off the end of a text.
// A longer word in round brackets is no mark: it may be all that tells two clubs apart.
func withoutMarks(text string) string {
	for {
		text = strings.TrimRight(text, " *†‡")
		open := strings.LastIndexAny(text, "([")
		if open < 0 || !isMark(text[open:]) {
			return text
		}
		text = text[:open]
	}
}

func isMark(text string) bool {
	if text[0] == '[' {
		return strings.HasSuffix(text, "]")
	}
	letters, closed := strings.CutSuffix(text[1:], ")")
	for letter := range strings.SplitSeq(letters, ",") {
		if utf8.RuneCountInString(strings.TrimSpace(letter)) != 1 {
			return false
		}
	}
	return closed
}
