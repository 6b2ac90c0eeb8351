package link

import (
	"reflect"
	"regexp"
	"testing"
)

func FuzzParse(f *testing.F) {
	for fragment := range version1 {
		f.Add(fragment)
	}
	f.Add("p=-&0")
	// A name cannot end in a dash, because punctuation after a link is dropped.
	name := regexp.MustCompile(`^([a-zA-Z0-9]+(-[a-zA-Z0-9]+)*)?$`)
	f.Fuzz(func(t *testing.T, fragment string) {
		l, err := Parse(fragment)
		if err != nil && l.Work != nil {
			t.Fatalf("error %v comes with data", err)
		}
		// Other names are refused by the caller, and never written.
		if err != nil || !name.MatchString(l.Problem) || l.Work != nil && !name.MatchString(l.Work.Recipe.Shape) {
			return
		}
		written, err := l.Fragment()
		if again, _ := Parse(written); err == nil && !reflect.DeepEqual(again, l) {
			t.Fatalf("%+v is written as %s, and read as %+v", l, written, again)
		}
	})
}
