package solver_test

import (
	"strings"
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

func TestLimitsFromBothSides(t *testing.T) {
	padded := func(size int) string { return "3 1 2 3" + strings.Repeat("\n", size-7) }
	ones := func(n int) string { return strings.Repeat(" 1", n) }
	for _, c := range []struct{ name, problem, text, refusal string }{
		{"text at the limit", "awards", padded(problem.MaxText), ""},
		{"text past it", "awards", padded(problem.MaxText + 1), "64 MiB"},
		{"n at the limit", "awards", "1000000" + ones(1_000_000), ""},
		{"n past it", "awards", "1000001" + ones(1_000_001), "limit of 1,000,000"},
		{"t at the limit", "two-of-three", "1000000" + ones(2_000_000), ""},
		{"t past it", "two-of-three", "1000001" + ones(2_000_002), "limit of 1,000,000"},
		{"value at the limit", "soccer", "1 1000000000 999999999 0 1" + padded(40)[7:], ""},
		{"value past it", "soccer", "1 1000000001 999999999 0 1" + padded(40)[7:], "limit of 1,000,000,000"},
		{"endless zeros", "awards", "3 1 2 " + strings.Repeat("0", 1<<22) + "3", ""},
		{"endless digits", "awards", "3 1 2 " + strings.Repeat("3", 1<<22), "limit of 1,000,000,000"},
		{"endless word", "awards", strings.Repeat("x", 1<<22), "not a number"},
		{"a long frame", "awards", strings.Repeat("Copy\n", 1900) + "3 1 2 3", ""},
		{"endless dots", "awards", strings.Repeat(". . . 1\n", 1<<19), `found "."`},
		{"an endless frame", "awards", "3 1 2" + strings.Repeat("\nCopy", 1<<20) + "\n3", `found "Copy"`},
	} {
		_, err := solver.Solve(find(t, c.problem), c.text)
		if (err == nil) != (c.refusal == "") || err != nil && (!strings.Contains(err.Error(), c.refusal) || len(err.Error()) > 300) {
			t.Errorf("%s: error %.400v, want %q", c.name, err, c.refusal)
		}
	}
}
