package link

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

// slips returns every text that is one lost, changed, added or swapped character
// away from fragment.
func slips(fragment string) []string {
	var all []string
	for i := range len(fragment) - 1 {
		before, here, after := fragment[:i], fragment[i:i+1], fragment[i+1:]
		all = append(all, before+after, before+after[:1]+here+after[1:])
		for _, c := range "0179aenpvA_&=" {
			all = append(all, before+string(c)+after, before+string(c)+here+after)
		}
	}
	return all
}

func TestNoSlipOpensOtherData(t *testing.T) {
	for _, want := range version1 {
		if want.Work == nil {
			continue
		}
		fragment, err := want.Fragment()
		if err != nil {
			t.Fatal(err)
		}
		for _, damaged := range slips(fragment) {
			if got, err := Parse(damaged); err == nil && !reflect.DeepEqual(got, want) {
				t.Errorf("%s opens as %+v with %+v", damaged, got, got.Work)
			}
		}
	}
}

func TestKeysThatWeDoNotKnow(t *testing.T) {
	// The sums were worked out with Python's zlib, as docs/links.md describes.
	const (
		ours  = "p=awards&in=eJwzBAAAMgAy&sum=69ebfa4d&v=1"
		later = "p=awards&in=eJwzBAAAMgAy&colour=red&sum=f443722b&v=1"
	)
	want := Link{"awards", &Work{Input: "1"}}
	for _, fragment := range []string{
		ours, later, later + "&utm_source=chat", later + "。你看", strings.Replace(ours, "&sum", "&added=1&sum", 1),
	} {
		if got, err := Parse(fragment); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, error %v", fragment, got, err)
		}
	}
	for _, fragment := range []string{
		strings.Replace(ours, "&in=", "&i=", 1),
		strings.Replace(ours, "&in=eJwzBAAAMgAy", "", 1),
		strings.Replace(ours, "&sum", "&pick=1&sum", 1),
		strings.Replace(later, "=red", "=re", 1),
		strings.Replace(later, "&colour=red", "", 1),
	} {
		if got, err := Parse(fragment); !errors.Is(err, ErrDamaged) || got.Work != nil {
			t.Errorf("%s: got %+v, error %v", fragment, got, err)
		}
	}
}
