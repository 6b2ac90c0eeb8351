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
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/twoofthree"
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
		"Input\nThe first line holds n.\nOutput\nPrint 1 line.\nExamples\nInput\n3\n10 40 25\nOutput\n3 1 2", "the statement", "3 1 2\n"},
	{"statement with formulas", "Medals\nGive medal 1\n, 2\n or 3\n.\nInput\nRead n\n (3≤n≤99)\nOutput\nPrint them.\n" +
		"Example\nInput\n3\n10 40 25\nOutput\n3 1 2\nNote\nHere b=[3,1,2]\n", "the statement", "3 1 2\n"},
	{"whole decimals", "3.0\n10.0 40.00 25", "decimal point", ""},
	{"a label's number that the lines settle", "Sample Input 4\n3\n10 40 25", "Sample Input 4", ""},
	{"a numbered label", "Input #4\n3 10 40 25", "Input #4", ""},
	{"untidy list", "3\n[10,40, 25]", "commas", ""},
	{"quoted list", "3\n\"10,40,25\"", "quotation", ""},
	{"block comment", "/* 3\n10 40 25 */", "comment marks", ""},
	{"comment in a program", "int main() {\n  solve(1);\n}\n/*\nInput:\n3\n10 40 25\nOutput:\n3 1 2\n*/\n", "int main", "3 1 2\n"},
	{"documentation comment", "/**\n * Sample input 2:\n * 3\n * 10 40 25\n *\n * Sample output 2:\n * 3 1 2\n */", "comment marks", "3 1 2\n"},
	{"Python string", "\"\"\"\n3\n10 40 25\n\"\"\"", "comment marks", ""},
	{"slashes", "  // 3\n  //10 40 25", "comment marks", ""},
	{"hashes", "# input\n# 3\n# 10 40 25\n# output\n# 3 1 2", "comment marks", "3 1 2\n"},
	{"dashes", "-- 3\n-- 10 40 25", "comment marks", ""},
	{"comment among the data", "3\n// the 3 scores\n10 40 25", "the 3 scores", ""},
	{"HTML", `<h4>Input</h4><pre id="in1">3<br/><b>10</b> 40 25<BR></pre><h4>Output</h4><pre>3 1 2</pre>`, "HTML", "3 1 2\n"},
	{"PDF", "standard input standard output\n3\n10 40 25\n3 1 2\n3\n1 1 1\n1 2 3\nPage 3 of 12", "Page 3 of 12", "3 1 2\n"},
	{"columns side by side", "Input     Output\n3         3 1 2\n10 40 25", "output section", "3 1 2\n"},
	{"numbered rows", "№\tВвод\tВывод\n1\t3\n10 40 25\t3 1 2\n2\t3\n1 1 1\t1 2 3", "first sample", "3 1 2\n"},
	{"Markdown table", "| Input | Output |\n|:--|---|\n| 3<br>10 40 25 | 3 1 2 |", "table bars", "3 1 2\n"},
	{"GBK", "\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb #1\n3\n10 40 25\n\xd1\xf9\xc0\xfd\xca\xe4\xb3\xf6 #1\n3 1 2", "not in UTF-8", "3 1 2\n"},
	{"Windows-1251", "\xc2\xe2\xee\xe4\n3\n10 40 25\n\xc2\xfb\xe2\xee\xe4:\n3 1 2", "not in UTF-8", "3 1 2\n"},
	{"Shift-JIS", "\x93\xfc\x97\xcd\x97\xe1 1\n3\n10 40 25\n\x8f\x6f\x97\xcd\x97\xe1 1\n3 1 2", "not in UTF-8", "3 1 2\n"},
	{"unknown words in an old encoding", "\xc7\xe0\xe4\xe0\xf7\xe0\n3\n10 40 25", "not in UTF-8", ""},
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
	{"awards", "Copy4\n3 5 6 7", "line 1, column 5: this 4 may be n or a part of the label", "4"},
	{"awards", "n：４\n3 2 3 4", "line 1, column 3: this 4 may be n", "４"},
	{"awards", "# n = 4\n```\n3\n2\n3\n4", "line 1, column 7: this 4 may be n", "4"},
	{"awards", "4\n\"1,200\",20,30", `line 2, column 2: "1,200" may be one number or 2`, "1,200"},
	{"awards", "4\n1 2,5 4", `line 2, column 3: "2,5" may be one number or 2`, "2,5"},
	{"awards", "4\n1;2,5;4", `line 2, column 3: "2,5" may be one number or 2`, "2,5"},
	{"awards", "4\n[1,200, 20, 30]", `line 2, column 2: "1,200" may be one number or 2`, "1,200"},
	{"awards", "4\n20\n1,200,000", `line 3, column 1: "1,200,000" may be one number or 3`, "1,200,000"},
	{"awards", "4\n1\u202f200 20 30", `line 2, column 1: "1\u202f200" may be one number or 2`, "1\u202f200"},
	{"awards", "4\n1\u200b0 20 30", `line 2, column 1: "1\u200b0" may be one number or 2`, "1\u200b0"},
	{"awards", "3\n1 2,5 4", `line 2, column 7: 1 number is left over from line 2; on line 2, "2,5" may be one number`, "4"},
	{"awards", "4\n1,200\n2,500\n3,100\n4,000", "line 4, column 1: 4 numbers are left over from line 4; the commas may group thousands", "3,100\n4,000"},
	{"awards", "3\n1,5\n2,5\n3,5", `line 3, column 3: 3 numbers are left over from line 3; on line 2, "1,5" may be one number`, "5\n3,5"},
	{"awards", "9,200\n2,500", `line 1, column 3: line 1 needs only n, but it has 2 numbers; on line 1, "9,200" may`, "200"},
	{"soccer", "9,8,7,6\n0,2\n3,1", "line 3, column 4: n = 9 needs 18 point totals, but the text ends after 7: " +
		"11 point totals are missing; the first line, n, seems to be missing", ""},
	{"awards", "3\n1.000 2 3", `line 2, column 1: expected score 1 of 3, found "1.000", where the point may group thousands`, "1.000"},
	{"awards", "4\n1<b>0</b> 2 3", `line 2, column 1: expected score 1 of 4, found "1<b>0"`, "1<b>0"},
	{"awards", "4\n1 2\n# 3 4", `line 3, column 1: expected score 3 of 4, found "#"`, "#"},
	{"awards", "Input Output\n3 3 1 2\n10 40 25", "line 2, column 3: line 2 needs only n, but it has 4 numbers", "3 1 2"},
	{"awards", "Input Output\n3\n10 40\n3 1 2", "line 4, column 3: 2 numbers are left over", "1 2"},
	{"awards", "\ufeff3 1 x 3", `line 1, column 5: expected score 2 of 3, found "x"`, "x"},
	{"awards", inUTF16("\ufeff输入\n3 1 x 3", 0, 1), `line 2, column 5: expected score 2 of 3, found "x"`, "x"},
	{"awards", "\xca\xe4\xc8\xeb\n3 1 x 3", `line 2, column 5: expected score 2 of 3, found "x"`, "x"},
	{"two-of-three", "2\n2\n1 1 7 8\n1\n5", "line 3, column 5: case 1 needs 2 elements, but line 3 has 4$", "7 8"},
	{"two-of-three", "3\n1\n5\n3 4 4\n1\n6", "line 4, column 3: line 4 needs only n in case 2, but it has 3 numbers$", "4 4"},
	{"awards", "10 40 30 20", "line 1, column 12: n = 10 needs 10 scores, but the text ends after 3: 7 scores are missing; " +
		"the first line, n, seems to be missing: it would be 4", ""},
	{"awards", "2\n47 45 50 48\n0 2\n3 1", "line 1, column 1: n is 2, but three degrees need at least 3 students; " +
		"with no changes, the text fits Soccer (soccer)$", "2"},
	{"awards", "\x7fELF\x02\x00\x00", "line 1, column 6: expected text, found a zero byte", "\x00"},
	{"two-of-three", "4\n1 1 2 2", "line 2, column 8: n = 2 needs 2 elements in case 2, but the text ends after 1: 1 element is missing; " +
		"the first line, t, seems to be missing: it would be 1; with no changes, the text fits Awards", ""},
	{"two-of-three", "3\n3\n1 1 1", "line 3, column 6: expected 3 cases, but the text ends after 1: 2 cases are missing$", ""},
	{"two-of-three", "2\n1\n5\n0\n", "line 4, column 1: n in case 2 is 0, but a case needs at least 1 element", "0"},
	{"soccer", "247 45 50 480 23 1", "line 1, column 19: n = 247 needs 494 point totals, but the text ends after 5: " +
		"489 point totals are missing; everything is on one line, so line breaks may have been lost", ""},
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
		if culprit := solver.Decode(c.text)[refusal.Start:refusal.End]; culprit != c.culprit {
			t.Errorf("%q: the error points at %q, want %q", c.text, culprit, c.culprit)
		}
	}
}

func TestPastesOfCasesAndGames(t *testing.T) {
	const cases, games = "2\n2\n5 5\n1\n7\n", "2\n100 200 300 400\n0 2\n3 1\n"
	for _, c := range []struct{ text, want string }{
		{"2\n# test 1\n2\n5 5\n# test 2\n1\n7", cases},
		{"Example 1\n2\nTest 1:\n2\n5 5\n// the second\n1\n7\nOutput\n-1\n-1", cases},
		{"Example 1\n2\n2\n5 5\n1\n7\nExample 2\n1\n1\n3", cases},
		{"Input\tOutput\n2\t-1\n2\t-1\n5 5\n1\n7", cases},
		{"2\n100,200,300,400\n0,2\n3,1", games},
		{"2, [100,200,300,400], [(0,2), (3,1)]", games},
		{"2\n100\u00a0200\u00a0300\u00a0400\n0\u00a02\n3\u00a01", games},
	} {
		var got problem.Text
		var err error
		if c.want == cases {
			got, _, err = twoofthree.Parse(c.text)
		} else {
			got, _, err = soccer.Parse(c.text)
		}
		if err != nil || got.String() != c.want {
			t.Errorf("%q was read as %q, error %v", c.text, got, err)
		}
	}
}

func TestDecodingTwiceChangesNothing(t *testing.T) {
	twice := inUTF16(inUTF16(clean, 0, 1), 0, 1)
	for text, want := range map[string]string{
		"\ufeff\ufeff" + clean:              clean,
		inUTF16("\ufeff\ufeff"+clean, 1, 0): clean,
		"\ufeff" + inUTF16(clean, 0, 1):     clean,
		"\xca\xe4\xc8\xeb\n":                "\xca\xe4\xc8\xeb\n",
		"\xff\xfe" + twice:                  "\xff\xfe" + twice,
	} {
		if got := solver.Decode(text); got != want || solver.Decode(got) != got {
			t.Errorf("%q is decoded as %q, and then as %q", text, got, solver.Decode(got))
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
	want := "n is 3001, outside the contest's limits of 3 to 3,000; Podium solved it anyway\n" +
		"score 1 of 3,001 is 0, outside the contest's limits of 1 to 5,000; Podium solved it anyway"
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
