package solver_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
)

func find(t testing.TB, id string) problem.Problem {
	t.Helper()
	p, err := solver.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func inUTF16(text string, low, high int) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		var pair [2]byte
		pair[low], pair[high] = byte(unit), byte(unit>>8)
		encoded = append(encoded, pair[:]...)
	}
	return string(encoded)
}

const clean = "3\n10 40 25\n"

// pastes are all forms of clean. The note is part of what must be said about
// it, or empty if nothing may be.
var pastes = []struct{ name, text, note, output string }{
	{"one line", "3 10 40 25", "", ""},
	{"line ends", "\r\n3\r10\t40\r\n\r\n25 \r\n", "", ""},
	{"odd spaces", "3\n10\u00a040\u2009\u3000&nbsp;25\f", "", ""},
	{"entity on the first line", "3&nbsp;10&nbsp;40&nbsp;25", "", ""},
	{"zero width", "3\u200b\n10 \u206040\u200d 25", "invisible", ""},
	{"byte-order mark", "\ufeff3\n10 40 25\n", "", ""},
	{"UTF-16", inUTF16("\ufeff3\r\n10 40 25\r\n", 0, 1), "", ""},
	{"UTF-16, big end", inUTF16("\ufeff输入 😀\n3\n10 40 25", 1, 0), "输入", ""},
	{"UTF-16, no mark", inUTF16(clean, 0, 1), "", ""},
	{"full width", "３\n１０ ４0 ２５", "", ""},
	{"plus and zeros", "+3\n010 +040 0000000000000025", "plus", ""},
	{"list", "3\n[10, 40, 25]", "brackets", ""},
	{"spreadsheet", "3,,\n\"10\",\"40\",\"25\"\n,,\n", "commas", ""},
	{"semicolons", "3;10;40;25", "semicolons", ""},
	{"Codeforces", "Example\nInputCopy\n3\n10 40 25\nOutputCopy\n3 1 2 \nNote\nIn test 1 there are 3.", "InputCopy", "3 1 2\n"},
	{"a failed test", "Test: #7, time: 15 ms., memory: 0 KB, verdict: WRONG_ANSWER\nInput\n3\n10 40 25\n" +
		"Participant's output\n1 2 3\nJury's answer\n3 1 2\nChecker comment\nwrong answer 1st", "Test", "1 2 3\n"},
	{"Russian", "Примеры\nВХОДНЫЕ ДАННЫЕСкопировать\n3\n10 40 25\nвыходные данныеСкопировать\n3 1 2", "Примеры", "3 1 2\n"},
	{"Luogu", "输入输出样例\n输入 #1复制\n\n3\n10 40 25\n输出 #1复制\n\n3 1 2\n输入 #2复制\n3\n1 1 1\n输出 #2复制\n1 2 3", "first sample", "3 1 2\n"},
	{"AtCoder", "Sample Input 1 \nCopy\n3\n10 40 25\nSample Output 1 \nCopy\n3 1 2\n", "Sample Input 1", "3 1 2\n"},
	{"two inputs", "样例输入 #1\n3\n10 40 25\n样例输入 #2\n3\n1 1 1\n样例输出 #2\n1 2 3", "first sample", ""},
	{"first label left out", "3\n10 40 25\noutput\n3 1 2\ninput\n3\n1 1 1", "output", "3 1 2\n"},
	{"data after a colon", "**Input:** 3 10 40 25\n**Output:** 3 1 2", "Input", "3 1 2\n"},
	{"Markdown", "## 样例 #1\n\n### 输入\n\n```\n3\n10 40 25```\n\n### 输出\n\n```\n3 1 2```\n", "fences", "3 1 2\n"},
	{"fence with digits", "```input1|2,3\n3\n10 40 25\n```\n```output1\n3 1 2\n```", "fences", "3 1 2\n"},
	{"fences on the line", "```3 10 40 25```", "fences", ""},
	{"chat", "I get WA on test 7 with this\n```text\n3\n10 40 25\n```\nany idea why?", "WA on test", ""},
	{"quoted", "> Sample Input 1\n>\n> > 3\n> 10 40 25\n> Output\n> 3 1 2", "quoting", "3 1 2\n"},
	{"title", "Codeforces 873E\n-----\n3\n10 40 25", "873E", ""},
	{"whole statement", "E. Awards\ntime limit\n1 second\ninput\nstandard input\noutput\nstandard output\nn is at most 3000\n" +
		"Input\nThe first line holds n.\nOutput\nPrint 1 line.\nExamples\nInput\n3\n10 40 25\nOutput\n3 1 2", "E. Awards", "3 1 2\n"},
}

func TestPastes(t *testing.T) {
	for _, c := range pastes {
		t.Run(c.name, func(t *testing.T) {
			in, remarks, err := awards.Parse(c.text)
			if err != nil || in.String() != clean {
				t.Fatalf("%q was read as %q, error %v", c.text, in, err)
			}
			if notes := strings.Join(remarks.Notes, "\n"); !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
				t.Errorf("notes %q, want %q", notes, c.note)
			}
			if remarks.Output != c.output {
				t.Errorf("output section %q, want %q", remarks.Output, c.output)
			}
		})
	}
}

// refusals hold the start of each error, and the text that it points at.
var refusals = []struct{ problem, text, want, culprit string }{
	{"awards", "", "line 1, column 1: expected n, found the end of the text", ""},
	{"awards", "hello", `line 1, column 1: expected n, found "hello", which is not a number`, "hello"},
	{"awards", "6\n1 4 3 1\n", "line 2, column 8: n = 6 needs 6 scores, but the text ends after 4: 2 scores are missing$", ""},
	{"awards", "3\n1 2 3 4 5\n", "line 2, column 7: 2 numbers are left over from line 2$", "4 5"},
	{"awards", "3\r\n1 2.5 4", `line 2, column 3: expected score 2 of 3, found "2.5", which is not a whole number`, "2.5"},
	{"awards", "3\r１ 2O 4", `line 2, column 3: expected score 2 of 3, found "2O", which is not a number`, "2O"},
	{"awards", "3\n1 1e3 4", `line 2, column 3: expected score 2 of 3, found "1e3", which is not a whole number`, "1e3"},
	{"awards", "3\n1 1'000 4", `line 2, column 3: expected score 2 of 3, found "1'000"`, "1'000"},
	{"awards", "3\nand\n1 2 3", `line 2, column 1: expected score 1 of 3, found "and"`, "and"},
	{"awards", "3\n1 2 3\nthanks", `line 3, column 1: expected the end of the text, found "thanks"`, "thanks"},
	{"awards", "n = 4\n3 1 2 3", `line 1, column 1: expected n, found "n"`, "n"},
	{"awards", "Input 4 3 1 2 3", `line 1, column 1: expected n, found "Input"`, "Input"},
	{"awards", "Input\n3 1 2 x\nInput\n3 1 2 3", `line 2, column 7: expected score 3 of 3, found "x"`, "x"},
	{"awards", "Output\n3 1 2 3", `line 1, column 1: expected n, found "Output"`, "Output"},
	{"awards", "3\n1 −5 4", "line 2, column 3: score 2 of 3 is −5, but it cannot be negative", "−5"},
	{"awards", "3\n1 2 1000000001", "line 2, column 5: score 3 of 3 is 1000000001, past the limit of 1,000,000,000", "1000000001"},
	{"awards", "3\n1 2 18446744073709551617", "line 2, column 5: score 3 of 3 is 18446744073709551617, past", "18446744073709551617"},
	{"awards", "99999999999999999999\n1 2 3", "line 1, column 1: n is 99999999999999999999, past the limit of 1,000,000$", "99999999999999999999"},
	{"awards", "2\n1 2", "line 1, column 1: n is 2, but three degrees need at least 3 students$", "2"},
	{"awards", "3\n1,000 2,500 900", "line 2, column 9: 2 numbers are left over from line 2; the commas may group thousands", "500 900"},
	{"awards", "3\n1\u202f000 2 3", "line 2, column 9: 1 number is left over from line 2; the narrow spaces may group", "3"},
	{"awards", "3\n1\u200b0 2 3", "line 2, column 7: 1 number is left over from line 2; an invisible character may split", "3"},
	{"awards", "10 40 30 20", "line 1, column 12: n = 10 needs 10 scores, but the text ends after 3: 7 scores are missing; " +
		"the first line, n, seems to be missing: it would be 4", ""},
	{"awards", "2\n47 45 50 48\n0 2\n3 1", "line 1, column 1: n is 2, but three degrees need at least 3 students; " +
		"as it stands, the text fits Soccer (soccer)$", "2"},
	{"awards", "\x7fELF\x02\x00\x00", "line 1, column 6: expected text, found a zero byte", "\x00"},
	{"two-of-three", "4\n1 1 2 2", "line 2, column 8: n = 2 needs 2 elements in case 2, but the text ends after 1: 1 element is missing; " +
		"the first line, t, seems to be missing: it would be 1; as it stands, the text fits Awards", ""},
	{"two-of-three", "3\n3\n1 1 1", "line 3, column 6: expected 3 cases, but the text ends after 1: 2 cases are missing$", ""},
	{"two-of-three", "2\n1\n5\n0\n", "line 4, column 1: n in case 2 is 0, but a case needs at least 1 element", "0"},
	{"soccer", "247 45 50 480 23 1", "line 1, column 19: n = 247 needs 494 point totals, but the text ends after 5: " +
		"489 point totals are missing; all is on one line, so line breaks may have been lost", ""},
	{"soccer", "2\n47 45 50 48\n0 2\n3 1\n1 2 1 1\n", "line 5, column 1: 4 numbers are left over from line 5; they look like the output", "1 2 1 1"},
	{"soccer", "2\n47 45 50 48\n1 3\n4 2", "line 4, column 1: team 4 on line 4 does not exist: teams are numbered from 0 to 3; these games count from 1", "4"},
	{"soccer", "2\n47 45 50 48\n0 2\n9 1", "line 4, column 1: team 9 on line 4 does not exist: teams are numbered from 0 to 3$", "9"},
	{"soccer", "2\n47 45 50 48\n0 2\n2 1", "line 4, column 1: team 2 on line 4 already plays on line 3", "2"},
	{"soccer", "2\n47 45 50 48\n0 2\n1 1", "line 4, column 3: team 1 on line 4 plays itself", "1"},
	{"soccer", "47 45 50 48\n0 2\n3 1", "line 3, column 4: n = 47 needs 94 point totals, but the text ends after 7: " +
		"87 point totals are missing; the first line, n, seems to be missing: it would be 2", ""},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		_, err := solver.Solve(find(t, c.problem), c.text)
		var refusal *problem.Error
		if !errors.As(err, &refusal) {
			t.Errorf("%s accepts %q", c.problem, c.text)
			continue
		}
		if !strings.HasPrefix(err.Error()+"$", c.want) {
			t.Errorf("%q:\n got %v\nwant %s", c.text, err, c.want)
		}
		if culprit := c.text[refusal.Start:refusal.End]; culprit != c.culprit {
			t.Errorf("%q: the error points at %q, want %q", c.text, culprit, c.culprit)
		}
	}
}

func TestHalfAUTF16CharacterIsRefused(t *testing.T) {
	text := inUTF16("\ufeff3\n10 40 25", 0, 1)
	if in, _, err := awards.Parse(text[:len(text)-1]); err == nil {
		t.Errorf("a cut file was read as %q", in)
	}
}

func TestPastContestLimitsIsSolvedWithANote(t *testing.T) {
	_, remarks, err := awards.Parse("3001\n0 1000000000" + strings.Repeat(" 7", 2999))
	want := "n is 3001, outside the contest's limits of 3 to 3,000; solved all the same\n" +
		"score 1 of 3,001 is 0, outside the contest's limits of 1 to 5,000; solved all the same"
	if got := strings.Join(remarks.Notes, "\n"); err != nil || got != want {
		t.Errorf("notes %q and error %v", got, err)
	}
}

func TestAnUnfilledCountCostsNoMemory(t *testing.T) {
	for _, p := range solver.Problems() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := p.Solve("1000000\n1000000 2 3")
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 64<<10 {
			t.Errorf("%s allocated %d bytes, with error %v", p.ID, used, err)
		}
	}
}

func TestOfficialOutputs(t *testing.T) {
	for _, id := range []string{"awards", "soccer"} {
		p := find(t, id)
		for _, sample := range p.Samples {
			solution, err := p.Solve(sample.Input)
			if err != nil || solution.Output() != sample.Output {
				t.Errorf("%s %s: got %q, want %q (error %v)", id, sample.Name, solution.Output(), sample.Output, err)
			}
		}
	}
}
