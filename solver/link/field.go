package link

import (
	"fmt"
	"strconv"
	"strings"
)

// A field ties a key of a link to a part of a [Work].
type field struct {
	key   string
	inUse bool // whether the key is written
	codec codec
}

// fields lists the keys that carry work, in the order in which they are written.
// A new key needs only a line here. Its values must keep to letters, digits, -
// and _, which neither apps nor [mend] change.
func (w *Work) fields() []field {
	generated := w.Recipe.Shape != ""
	return []field{
		{key: "gen", inUse: generated, codec: nameCodec{&w.Recipe.Shape}},
		{key: "n", inUse: generated, codec: numberCodec[int]{number: &w.Recipe.Size, bits: 31}},
		{key: "seed", inUse: generated, codec: numberCodec[uint64]{number: &w.Recipe.Seed, bits: 64}},
		{key: "in", inUse: !generated, codec: textCodec{&w.Input}},
		{key: "out", inUse: w.Output != "", codec: textCodec{&w.Output}},
		{key: "src", inUse: w.Source != "", codec: textCodec{&w.Source}},
		{key: "lang", inUse: w.Language != "", codec: nameCodec{&w.Language}},
		{key: "pick", inUse: w.Picked, codec: numberCodec[int]{number: &w.Pick, bits: 31}},
		{key: "res", inUse: w.Results != "", codec: nameCodec{&w.Results}},
		{key: "namecol", inUse: w.NameColumn != "", codec: nameCodec{&w.NameColumn}},
		{key: "scorecol", inUse: w.ScoreColumn != "", codec: nameCodec{&w.ScoreColumn}},
		{key: "oppcol", inUse: w.OpponentColumn != "", codec: nameCodec{&w.OpponentColumn}},
		{key: "ties", inUse: w.KeepTies, codec: switchCodec{&w.KeepTies}},
		{key: "hide", inUse: w.Hidden, codec: switchCodec{&w.Hidden}},
		{key: "note", inUse: w.Note != "", codec: textCodec{&w.Note}},
	}
}

// A codec moves one variable to and from the value of a key.
type codec interface {
	write(fragment *strings.Builder) error
	read(key, value string) error
}

// A nameCodec is for a word that is written as it is.
type nameCodec struct{ name *string }

func (c nameCodec) write(fragment *strings.Builder) error {
	fragment.WriteString(*c.name)
	return nil
}

func (c nameCodec) read(_, value string) error {
	*c.name = value
	return nil
}

// A switchCodec is for a key that is 1, or else left out.
type switchCodec struct{ on *bool }

func (switchCodec) write(fragment *strings.Builder) error {
	fragment.WriteString("1")
	return nil
}

func (c switchCodec) read(_, value string) error {
	*c.on = value == "1"
	return nil
}

// A numberCodec is for a number from 0 that fits in some bits.
type numberCodec[N int | uint64] struct {
	number *N
	bits   int
}

func (c numberCodec[N]) write(fragment *strings.Builder) error {
	fmt.Fprint(fragment, *c.number)
	return nil
}

func (c numberCodec[N]) read(key, value string) error {
	n, err := strconv.ParseUint(value, 10, c.bits)
	if err != nil {
		return damaged("its part %q is not a whole number within the limits", key)
	}
	*c.number = N(n)
	return nil
}

// A textCodec is for any text, which is written by [pack].
type textCodec struct{ text *string }

func (c textCodec) write(fragment *strings.Builder) error { return pack(fragment, *c.text) }

func (c textCodec) read(key, value string) (err error) {
	*c.text, err = unpack(key, value)
	return err
}
