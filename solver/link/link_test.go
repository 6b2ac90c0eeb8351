package link

import (
	"compress/zlib"
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"net/url"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/podium/podium/solver/problem"
)

// version1 holds links that users may have kept. Every release must open them:
// add to this list, and never change a line of it.
var version1 = map[string]Link{
	"p=soccer": {Problem: "soccer"},
	"p=awards&in=eJwz4zJUMFEwVjAEQiMuABAoAhc&out=eJzTNVQwVDBS0DUEIWMuABO0Als&v=1": {"awards", &Work{Input: "6\n1 4 3 1 1 2\n", Output: "-1 1 2 -1 -1 3\n"}},
	"p=two-of-three&in=eJx7sW_y09alCsqGXEZchlymXCZc5grmCpYKllwAgTMHBQ&pick=1&v=1": {"two-of-three", &Work{Input: "输入 #1\n2\n1\n5\n4\n7 7 9 9\n", Pick: 1, Picked: true}},
	"p=soccer&gen=largest&n=100000&seed=18446744073709551615&pick=0&v=1": {
		"soccer", &Work{Recipe: problem.Recipe{Shape: "largest", Size: 100_000, Seed: 1<<64 - 1}, Picked: true}},
	"p=awards&gen=ties&n=12&seed=734&pick=7&sum=abb28896&v=1": {
		"awards", &Work{Recipe: problem.Recipe{Shape: "ties", Size: 12, Seed: 734}, Pick: 7, Picked: true}},
	"p=awards&in=eJwzBAAAMgAy&out=eJwzBAAAMgAy&sum=a8676719&v=1": {"awards", &Work{Input: "1", Output: "1"}},
}

func TestVersion1LinksOpen(t *testing.T) {
	for fragment, want := range version1 {
		ours, err := want.Fragment()
		if err != nil {
			t.Fatal(err)
		}
		for _, form := range []string{
			fragment, ours, "#" + fragment, url.QueryEscape(fragment), url.QueryEscape(url.QueryEscape(fragment)),
			strings.ReplaceAll(fragment, "&", "&amp;"), strings.ReplaceAll(fragment, "&", "&later=5%&"),
			fragment + ").", fragment + "&utm_source=chat", fragment[:5] + "%0A" + fragment[5:],
		} {
			if got, err := Parse(form); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v with %+v, error %v", form, got, got.Work, err)
			}
		}
	}
}

func TestSignsAfterALinkAreNoPartOfIt(t *testing.T) {
	for fragment, want := range version1 {
		for _, signs := range []string{"*", "**", "`", "_", "~~", "||", "”", "»", "。", "）、", "/", "\\", "…", "\u200b", "🙂", "👍️"} {
			for _, form := range []string{fragment + signs, fragment + url.PathEscape(signs)} {
				if got, err := Parse(form); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%s: got %+v, error %v", form, got, err)
				}
			}
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for fragment, l := range version1 {
		for end := len("p=" + l.Problem + "&"); end < len(fragment); end++ {
			if got, err := Parse(fragment[:end]); !errors.Is(err, ErrCut) || got != (Link{Problem: l.Problem}) {
				t.Errorf("%s: got %+v, error %v", fragment[:end], got, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	const data = "eJwzBAAAMgAy" // "1"
	for fragment, want := range map[string]error{
		"p=":                                   ErrCut,
		"top":                                  nil,
		"100%":                                 nil,
		"p=soccer&in=" + data + "&v=1":         nil,
		"p=soccer&in=eJwzAgAAMgAy&v=1":         ErrDamaged,
		"p=soccer&in=eJwzBAAA&v=1":             ErrDamaged,
		"p=soccer&in=" + data + "AAAA&v=1":     ErrDamaged,
		"p=soccer&in=&v=1":                     ErrDamaged,
		"in=" + data + "&v=1":                  ErrDamaged,
		"p=soccer&p=awards":                    ErrDamaged,
		"p=soccer&in=" + data + "&v=one":       ErrDamaged,
		"p=soccer&gen=ties&n=5&v=1":            ErrDamaged,
		"p=soccer&gen=ties&n=-5&seed=1&v=1":    ErrDamaged,
		"p=soccer&n=5&seed=1&v=1":              ErrDamaged,
		"p=soccer&v=1&gen=ties&n=5&seed=1":     ErrCut,
		"p=chess&in=another-format&board=&v=2": ErrNewer,
	} {
		if _, err := Parse(fragment); !errors.Is(err, want) {
			t.Errorf("%s: error %v, want %v", fragment, err, want)
		}
	}
}

func TestABombIsRefusedInLittleMemory(t *testing.T) {
	var bomb strings.Builder
	w := zlib.NewWriter(&bomb)
	if _, err := w.Write(make([]byte, problem.MaxText+1)); errors.Join(err, w.Close()) != nil {
		t.Fatal("the bomb was not made")
	}
	fragment := "p=soccer&in=" + base64.RawURLEncoding.EncodeToString([]byte(bomb.String())) + "&v=1"

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Parse(fragment)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, ErrTooLarge) || used > 1<<20 {
		t.Errorf("error %v after allocating %d bytes", err, used)
	}
}

func TestNoLinkIsTooLongToOpen(t *testing.T) {
	noise := make([]byte, MaxLength)
	if _, err := rand.NewChaCha8([32]byte{}).Read(noise); err != nil {
		t.Fatal(err)
	}
	if _, err := (Link{"soccer", &Work{Output: string(noise)}}).Fragment(); !errors.Is(err, ErrTooLarge) {
		t.Errorf("error %v", err)
	}
}
