package markup

import (
	"strings"

	"github.com/podium/podium/solver/words"
)

// Said is the text of a message. All the page's own words come through here, and
// the user's own text never does.
func Said(m words.Message) Text { return Text(m.In(surroundings.Catalogue)) }

// Say is [Said] for a phrase and its arguments.
func Say(phrase words.Phrase, args ...any) Text { return Said(words.Say(phrase, args...)) }

// Heading is [Said] with a capital.
func Heading(m words.Message) Text {
	return Text(strings.TrimSuffix(words.Sentence(string(Said(m))), "."))
}

// Sentence is [Said] with a capital and a full stop.
func Sentence(m words.Message) Text { return Say("%s.", Heading(m)) }

// SentenceAbout is [Sentence] for a message that may start with somebody's name,
// which keeps a small first letter if it has one.
func SentenceAbout(name string, m words.Message) Text {
	if text := string(Said(m)); strings.HasPrefix(text, name) {
		return Say("%s.", text)
	}
	return Sentence(m)
}

// Explain is the [Sentence] of an error.
func Explain(err error) Text { return Sentence(words.Of(err)) }

// Prose is a fixed text of a problem, such as its statement.
func Prose(text string) Text { return Say(words.Phrase(text)) }

// AttrSay sets an attribute that the user reads, such as a title.
func AttrSay(name string, phrase words.Phrase, args ...any) Part {
	return Attr(name, string(Say(phrase, args...)))
}

// LabelSay is [Label] for a phrase and its arguments.
func LabelSay(phrase words.Phrase, args ...any) Part { return AttrSay("aria-label", phrase, args...) }
