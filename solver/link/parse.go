package link

import (
	"slices"
	"strconv"
	"strings"
)

// Parse reads what follows the # of a link. A fragment with no key of ours gives
// the zero Link. After an error, Problem is still set if the link names one.
// Whether that problem and a recipe's shape exist is for the caller to check.
func Parse(fragment string) (Link, error) {
	k := split(mend(fragment))
	if len(k.known) == 1 && k.has("v") {
		return Link{}, nil // it is not a link of ours
	}
	l := Link{Problem: k.known["p"]}
	if err := k.check(); err != nil {
		return l, err
	}
	if !slices.ContainsFunc(workKeys(), k.has) {
		return l, nil
	}
	if l.Problem == "" {
		return l, damaged("it names no problem")
	}
	var err error
	l.Work, err = k.work()
	return l, err
}

// workKeys lists the keys that carry work.
func workKeys() []string {
	var names []string
	for _, f := range new(Work).fields() {
		names = append(names, f.key)
	}
	return names
}

// keys is a fragment in pieces.
type keys struct {
	known    map[string]string
	unknown  []string // the other "key=value" parts before v
	repeated string   // a known key that came twice
	open     bool     // whether data has come with no v after it, as in a cut link
}

func (k keys) has(key string) bool {
	_, found := k.known[key]
	return found
}

func split(fragment string) keys {
	k := keys{known: map[string]string{}}
	dataKeys := append(workKeys(), "sum") // they need a v after them
	for part := range strings.SplitSeq(fragment, "&") {
		key, value, assigned := strings.Cut(part, "=")
		switch {
		case !assigned:
			// A link can be cut before its first data, as in "p=soccer&ge".
			isStump := slices.ContainsFunc(dataKeys, func(whole string) bool { return strings.HasPrefix(whole, key) })
			if isStump && k.has("p") && !k.has("v") {
				k.open = true
			}
		case key == "p":
			k.set(key, value)
		case key == "v":
			// A sentence may go on after the link with no space, as in Chinese.
			k.set(key, firstWord(value))
			k.open = k.open && k.known[key] == ""
		case slices.Contains(dataKeys, key):
			k.set(key, value)
			k.open = true
		case !k.has("v"):
			k.unknown = append(k.unknown, part)
		}
	}
	return k
}

func (k *keys) set(key, value string) {
	if k.has(key) {
		k.repeated = key
	}
	k.known[key] = value
}

// check requires a link that is whole, unchanged and of our version.
func (k keys) check() error {
	version, err := strconv.ParseUint(k.known["v"], 10, 32)
	switch {
	case err == nil && version > 1:
		return ErrNewer
	case k.open || k.has("p") && k.known["p"] == "":
		return ErrCut
	case k.has("v") && k.known["v"] != "1":
		return damaged("its version is %.20q", k.known["v"])
	case k.repeated != "":
		return damaged("it has %q twice", k.repeated)
	case k.has("sum") && !k.matchesSum():
		return damaged("a part of it was changed or lost; ask for it again")
	}
	return nil
}

func (k keys) work() (*Work, error) {
	if k.has("gen") || k.has("n") || k.has("seed") {
		if k.known["gen"] == "" || k.has("in") {
			return nil, damaged("it needs either an input or a shape")
		}
		if !k.has("n") || !k.has("seed") {
			return nil, damaged("its shape needs a size and a seed")
		}
	}
	w := &Work{Picked: k.has("pick")}
	for _, f := range w.fields() {
		if !k.has(f.key) {
			continue
		}
		if err := f.codec.read(f.key, k.known[f.key]); err != nil {
			return nil, err
		}
	}
	return w, nil
}
