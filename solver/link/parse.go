package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// dataKeys are the keys that need a v after them.
func dataKeys() []string { return []string{"in", "out", "gen", "n", "seed", "pick"} }

// Parse reads what follows the # of a link. A fragment with no key of ours gives
// the zero Link. After an error, Problem is still set if the link names one.
// Whether that problem and a recipe's shape exist is for the caller to check.
func Parse(fragment string) (Link, error) {
	values, err := split(mend(fragment))
	l := Link{Problem: values["p"]}
	if err != nil {
		return l, err
	}
	if !slices.ContainsFunc(dataKeys(), values.has) {
		return l, nil
	}
	if l.Problem == "" {
		return l, fmt.Errorf("%w: it names no problem", ErrDamaged)
	}
	l.Work, err = values.work()
	return l, err
}

// mend undoes what apps do to a link: escaping its separators, once or twice,
// wrapping it, and taking a sentence's punctuation for a part of it.
func mend(fragment string) string {
	fragment = strings.TrimPrefix(fragment, "#")
	for i := 0; i < 3 && strings.Contains(fragment, "%"); i++ {
		fragment = unescape(fragment)
	}
	fragment = strings.ReplaceAll(strings.Join(strings.Fields(fragment), ""), "&amp;", "&")
	return strings.TrimRightFunc(fragment, isSurrounding)
}

// unescape decodes percent escapes, and leaves a stray % as it is.
func unescape(text string) string {
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		plain.WriteByte(c)
	}
	return plain.String()
}

// values holds the keys that we know.
type values map[string]string

func (v values) has(key string) bool {
	_, found := v[key]
	return found
}

// split also checks that the link is whole and of our version.
func split(fragment string) (values, error) {
	v, keys := values{}, dataKeys()
	repeated, open := "", false // open is whether data has come since any v
	for part := range strings.SplitSeq(fragment, "&") {
		key, value, assigned := strings.Cut(part, "=")
		isData := assigned && slices.Contains(keys, key)
		// A link can be cut before its first data, as in "p=soccer&ge".
		isStump := !assigned && v.has("p") && !v.has("v") &&
			slices.ContainsFunc(keys, func(k string) bool { return strings.HasPrefix(k, key) })
		open = (open || isData || isStump) && (key != "v" || value == "")
		if isData || assigned && (key == "p" || key == "v") {
			if v.has(key) {
				repeated = key
			}
			v[key] = value
		}
	}

	switch version, err := strconv.ParseUint(v["v"], 10, 32); {
	case len(v) == 1 && v.has("v"):
		return nil, nil // it is not a link of ours
	case err == nil && version > 1:
		return v, ErrNewer
	case open || v.has("p") && v["p"] == "":
		return v, ErrCut
	case v.has("v") && v["v"] != "1":
		return v, fmt.Errorf("%w: its version is %.20q", ErrDamaged, v["v"])
	case repeated != "":
		return v, fmt.Errorf("%w: it has %q twice", ErrDamaged, repeated)
	}
	return v, nil
}

func (v values) work() (*Work, error) {
	var failure error
	number := func(key string, bits int) uint64 {
		n, err := strconv.ParseUint(v[key], 10, bits)
		if err != nil && failure == nil {
			failure = fmt.Errorf("%w: its %q is no whole number within limits", ErrDamaged, key)
		}
		return n
	}
	text := func(key string) (text string) {
		if v.has(key) && failure == nil {
			text, failure = unpack(key, v[key])
		}
		return text
	}

	w := &Work{Picked: v.has("pick")}
	if v.has("gen") || v.has("n") || v.has("seed") {
		if v["gen"] == "" || v.has("in") {
			return nil, fmt.Errorf("%w: it needs either an input or a shape", ErrDamaged)
		}
		w.Recipe.Shape, w.Recipe.Size, w.Recipe.Seed = v["gen"], int(number("n", 31)), number("seed", 64)
	}
	if w.Picked {
		w.Pick = int(number("pick", 31))
	}
	if w.Input, w.Output = text("in"), text("out"); failure != nil {
		return nil, failure
	}
	return w, nil
}
