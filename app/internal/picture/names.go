package picture

import (
	"strings"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// longestName is how many characters of a name are drawn.
const longestName = 60

// A roster holds the names of a table, if there are any, and finds them.
type roster struct {
	problem.Labels

	folded  []string // the names without case; made by the first search
	matches []int    // of the last search, the closest first
	shown   int      // an index of matches
	missed  bool     // whether the last search found nothing
}

// name returns a name that is fit for a sentence or a label.
func (r *roster) name(index int) string {
	count := 0
	for offset := range r.Names[index] {
		if count == longestName {
			return problem.SafeName(r.Names[index][:offset] + "…")
		}
		count++
	}
	return r.Name(index)
}

// tag draws a name alone. The style sheet cuts it to the room that there is.
func (r *roster) tag(index int) Node {
	name := r.name(index)
	return El("span.name", Attr("title", name), Text(name))
}

// team is what a sentence or a label starts with to speak of a team.
func (r *roster) team(team int) string {
	if r.Named() {
		return r.name(team)
	}
	return string(Say("Team %d", team))
}

// teamWithin is [roster.team] for the middle of a sentence.
func (r *roster) teamWithin(team int) string {
	if r.Named() {
		return r.name(team)
	}
	return string(Say("team %d", team))
}

// teamCell is a team in a table. A bare number would look like a place.
func (r *roster) teamCell(team int) Node {
	if r.Named() {
		return r.tag(team)
	}
	return El("span", Say("Team %d", team))
}

// fold takes the case out of a text. Capitals come first because some letters,
// such as the Greek sigma, have two small forms.
func fold(text string) string { return strings.ToLower(strings.ToUpper(text)) }

// search finds the names that equal a text, then those that start with it, then
// those that hold it, in linear time.
func (r *roster) search(text string) {
	if r.folded == nil {
		r.folded = make([]string, len(r.Names))
		for i, name := range r.Names {
			r.folded[i] = fold(name)
		}
	}
	text = fold(strings.TrimSpace(text))
	r.matches = nil
	r.shown = 0
	r.missed = false
	if text == "" {
		return
	}
	var starting, holding []int
	for i, name := range r.folded {
		switch {
		case name == text:
			r.matches = append(r.matches, i)
		case strings.HasPrefix(name, text):
			starting = append(starting, i)
		case strings.Contains(name, text):
			holding = append(holding, i)
		}
	}
	r.matches = append(r.matches, starting...)
	r.matches = append(r.matches, holding...)
	r.missed = r.matches == nil
}

// finder is a field that goes to a name. Enter goes to the next that matches.
func (r *roster) finder(goTo func(index int)) Node {
	var note Text
	switch {
	case r.missed:
		note = Say("No name matches.")
	case len(r.matches) > 1:
		note = Say("Match %s of %s. Enter shows the next.", words.Number(r.shown+1), words.Number(len(r.matches)))
	}
	return El("div.finder.by-name",
		El("label.finder", Say("Find a name"), El("input#go-to", Attr("type", "text"), Attr("dir", "auto"),
			Attr("autocomplete", "off"), Bool("spellcheck", false),
			On("input", func(e Event) {
				r.search(e.Value())
				if r.matches != nil {
					goTo(r.matches[0])
				}
			}),
			On("keydown", func(e Event) {
				if e.Key() == "Enter" && r.matches != nil {
					r.shown = (r.shown + 1) % len(r.matches)
					goTo(r.matches[r.shown])
				}
			}))),
		El("span", Role("status"), note),
	)
}
