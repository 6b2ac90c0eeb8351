package twoofthree_test

import (
	"reflect"
	"testing"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/twoofthree"
)

// FuzzSolveText holds SolveText to Parse, Solve and String.
func FuzzSolveText(f *testing.F) {
	p := twoofthree.Spec().Problem()
	for _, shape := range p.Shapes {
		for _, size := range []int{4, 9} {
			text, err := p.Generate(problem.Recipe{Shape: shape.Name, Size: size})
			if err != nil {
				f.Fatal(err)
			}
			f.Add(text)
		}
	}
	for _, text := range []string{
		"",
		"Input\n1\n4\n[4, 4, 7, 7]\nOutput\n1 2 1 3\n",
		"2\n4\n7 7 900 900\n5\n1 1 2 2 2", // past the contest's limits
		"2\n4\n1 1 2\n2 4\n3 3 4 4\n",     // miscounted lines that add up
		"1\n4\n1 1 2 2\n1 2 1 3\n",        // its output, without a label
		"1 1 000000000 00",                // a number too many
		"4\n1 1 2 2\n",                    // no t
		"1000000\n1000000\n1 2 3",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		in, wantRemarks, wantErr := twoofthree.Parse(text)
		want := twoofthree.Solve(in).String()
		got, remarks, err := twoofthree.SolveText(text)
		if got != want || !reflect.DeepEqual(remarks, wantRemarks) || !reflect.DeepEqual(err, wantErr) {
			t.Fatalf("%q gives %q, %v, %v; want %q, %v, %v", text, got, remarks.Notes, err, want, wantRemarks.Notes, wantErr)
		}
	})
}
