package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/podium/podium/solver/problem"
)

func solved(t *testing.T, id, text string) problem.Solution {
	t.Helper()
	solution, err := find(t, id).Solve(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return solution
}

// miscounted returns text twice: with the last number of line i dropped, and
// with a number added to that line.
func miscounted(text string, i int) (short, long string) {
	lines := strings.Split(text, "\n")
	line := lines[i]
	lines[i] = line[:max(0, strings.LastIndex(line, " "))]
	short = strings.Join(lines, "\n")
	lines[i] = line + " 1"
	return short, strings.Join(lines, "\n")
}

func TestAMiscountedInputLineIsNamed(t *testing.T) {
	for _, id := range []string{"awards", "two-of-three", "soccer"} {
		p := find(t, id)
		text := p.Samples[0].Input
		for i := 1; i < strings.Count(text, "\n"); i++ {
			short, long := miscounted(text, i)
			for _, flawed := range []string{short, long, strings.ReplaceAll(short, "\n", "\r\n")} {
				_, err := p.Solve(flawed)
				if refusal := problem.AsError(err); refusal == nil || refusal.Line != i+1 {
					t.Errorf("%q: got %v, want a refusal of line %d", flawed, err, i+1)
				}
			}

			_, err := p.Solve(long)
			if e := problem.AsError(err); e != nil && solved(t, id, long[:e.Start]+long[e.End:]).Output() != solved(t, id, text).Output() {
				t.Errorf("%q: deleting what %v selects does not repair it", long, e)
			}
		}
	}
}

func TestMiscountedLinesThatAddUpGetAWarning(t *testing.T) {
	for _, c := range []struct{ problem, text, warning string }{
		{"two-of-three", "2\n4\n1 1 2\n2\n1 7", "case 1 needs 4 elements, but line 3 has 3; the whole text has the right count"},
		{"two-of-three", "Input\n2\n4\n1,1,2\n2\n1, 7", "case 1 needs 4 elements, but line 4 has 3; the whole text has the right count"},
		{"soccer", "2\n47 45 50\n48 0 2\n3 1", "line 2 needs 4 point totals, but it has 3; the whole text has the right count"},
		{"two-of-three", "2\n4 1 1 2 2\n1 7", ""},
		{"two-of-three", "2\n4\n1 1\n2 2\n1\n7", ""},
		{"soccer", "2\n47 45 50 48\n0 2 3 1", ""},
	} {
		solution := solved(t, c.problem, c.text)
		notes := strings.Join(solution.Remarks().Notes, "\n")
		if !strings.HasPrefix(notes, c.warning) || c.warning == "" && notes != "" {
			t.Errorf("%q: notes %q, want %q", c.text, notes, c.warning)
		}
		want := map[string]string{"two-of-three": "2 4 1 1 2 2 1 7", "soccer": "2 47 45 50 48 0 2 3 1"}[c.problem]
		if solution.Output() != solved(t, c.problem, want).Output() {
			t.Errorf("%q is not solved as %q is", c.text, want)
		}
	}
}

func TestAMiscountedOutputLineIsNamedAndIsolated(t *testing.T) {
	cases := []string{"4\n1 1 2 2\n", "3\n5 6 7\n", "1\n9\n", "5\n3 3 4 4 4\n", "6\n1 2 1 2 1 2\n"}
	solution := solved(t, "two-of-three", "500\n"+strings.Repeat(strings.Join(cases, ""), 100))
	for i := range 499 {
		short, long := miscounted(solution.Output(), i)
		for _, output := range []string{short, long} {
			for _, how := range []problem.Reading{problem.Strict, problem.Forgiving} {
				v := solution.Check(output, how)
				if v.Place == nil || v.Place.Line != i+1 || !slices.Equal(v.FailedCases, []int{i}) ||
					!strings.HasPrefix(v.Place.Message, fmt.Sprintf("case %d ", i+1)) {
					t.Fatalf("line %d: got %v, with cases %v", i+1, v, v.FailedCases)
				}
			}
			input, line := solution.Isolate(i, output)
			if input != "1\n"+cases[i%len(cases)] || line != strings.Split(output, "\n")[i]+"\n" {
				t.Fatalf("line %d is isolated as %q and %q", i+1, input, line)
			}
		}
	}
}

func TestOutputLinesThatAddUp(t *testing.T) {
	solution := solved(t, "two-of-three", "2 4 7 7 9 9 4 7 7 9 9")
	for output, want := range map[string]string{
		"1 2 1\n3 1 2 1 3":                     "ok",
		"1 2 1 3 1 2 1 3":                      "ok",
		"1 2 1 1 1 2 1 3":                      "wrong answer: case 1",
		"1 2 1\n1 2 1 3 1":                     "wrong output format: line 1, column 6: case 1 needs 4 labels, but line 1 has 3",
		"# test 1\n1 2 1 3\n# test 2\n1 2 1 3": "ok",
	} {
		if v := solution.Check(output, problem.Forgiving); !strings.HasPrefix(v.String(), want) {
			t.Errorf("%q: got %v, want %s", output, v, want)
		}
	}
}

func TestIsolatingACaseThatDoesNotExist(t *testing.T) {
	solution := solved(t, "two-of-three", "2 1 5 1 7")
	for _, index := range []int{-1, 2, 99} {
		for _, output := range []string{"", "-1\n-1"} {
			if input, line := solution.Isolate(index, output); input != "" || line != "" {
				t.Errorf("case %d is %q and %q", index, input, line)
			}
		}
	}
}
