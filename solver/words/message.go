package words

import (
	"fmt"
	"strings"
)

// A Phrase is English text that can be translated: a format for [fmt.Sprintf], or
// a fixed label. It is always a constant, which is how the tests find them all.
type Phrase string

// A Message is a phrase with its arguments. Its text is made last, in the reader's
// language. A message that stands alone is a whole sentence, without the capital
// and the full stop. It is also an error, and it can be compared if its arguments
// can. The zero Message is empty.
type Message struct {
	phrase Phrase
	args   any // nil, or a list
}

// A list holds arguments without a slice, which could not be compared.
type list struct{ first, rest any }

// Say returns a message. Arguments that are messages or phrases are translated with
// it; strings, such as the user's own text, are not. It is not inlined, because
// its many calls would swell the page's download.
//
//go:noinline
func Say(phrase Phrase, args ...any) Message {
	m := Message{phrase: phrase}
	// The list is built from its end.
	for len(args) > 0 {
		last := len(args) - 1
		m.args = list{first: args[last], rest: m.args}
		args = args[:last]
	}
	return m
}

// Plural is [Say] with one phrase for a count of 1 and another for the rest. The
// count, written as by [Number], is the first argument.
func Plural(count int, one, many Phrase, args ...any) Message {
	phrase := many
	if count == 1 {
		phrase = one
	}
	return Say(phrase, append([]any{Number(count)}, args...)...)
}

// Place is [Ordinal] as a message.
func Place(n int) Message {
	ordinal, number := Ordinal(n), Number(n)
	switch strings.TrimPrefix(ordinal, number) {
	case "st":
		return Say("%sst", number)
	case "nd":
		return Say("%snd", number)
	case "rd":
		return Say("%srd", number)
	}
	return Say("%sth", number)
}

// Empty reports whether m is the zero Message.
func (m Message) Empty() bool { return m.phrase == "" }

// String returns the message in English.
func (m Message) String() string { return m.In(nil) }

func (m Message) Error() string { return m.String() }

// Said implements [Sayer].
func (m Message) Said() Message { return m }

// A Sayer is a value, such as an error, whose text is a message.
type Sayer interface{ Said() Message }

// A Catalogue holds the translations of phrases. The nil Catalogue is English.
type Catalogue map[Phrase]string

// Text returns the translation of a phrase, or the phrase itself if there is none.
func (c Catalogue) Text(phrase Phrase) string {
	if translation, found := c[phrase]; found {
		return translation
	}
	return string(phrase)
}

// In returns the message in the language of a catalogue.
func (m Message) In(c Catalogue) string {
	var args []any
	for rest := m.args; rest != nil; rest = rest.(list).rest {
		switch arg := rest.(list).first.(type) {
		case Sayer:
			args = append(args, arg.Said().In(c))
		case Phrase:
			args = append(args, c.Text(arg))
		default:
			args = append(args, arg)
		}
	}
	if args == nil {
		return c.Text(m.phrase)
	}
	return fmt.Sprintf(c.Text(m.phrase), args...)
}
