package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/table"
)

func scoreboard(text string, c table.Choice) (*table.Table, error) {
	return table.Solve(awards.Spec().Problem(), text, c)
}

// forms all hold Ann Lee, Bo and Cy, who come second, first and third.
func forms() map[string]string {
	return map[string]string{
		"commas":            "Name,Score\nAnn Lee,87.5\nBo,90\nCy,60\n",
		"no header":         "Ann Lee,87.5\nBo,90\nCy,60",
		"semicolons":        "\ufeffNAME;SCORE\r\nAnn Lee;87,5\r\nBo;90\r\nCy;60\r\n",
		"old Mac":           "name\tscore\rAnn Lee\t87.5\rBo\t90\rCy\t60\r",
		"quotes":            "\"Name\", \"Note\",\"Score\"\n\"Ann\nLee\",\"a \"\"b\"\", c\",\"87,5\"\nBo,,90\nCy,,60\n",
		"a stray quote":     "Note\tName\tScore\n\"late\tAnn Lee\t87.5\n\tBo\t90\n\tCy\t60\n",
		"Markdown":          "# Results\n\n| # | Name | Score |\n|--:|:--|---|\n| 2 | Ann Lee | 87.5 |\n| 1 | **Bo** | 90 |\n| 3 | Cy | 60 |\n",
		"spaces":            "Name   Score\nAnn Lee  87.5\nBo 90\nCy 60\n",
		"Chinese":           "排名，姓名，年级，总分\n2，Ann Lee，9，８７.５\n1，Bo，8，90\n3，Cy，9，60\n合计，，，237.5\n",
		"title and totals":  "Round,2026\n,\nName,Score (max 100)\n\nAnn Lee,87.5\nBo,90\nName,Score (max 100)\nCy,60\nTotal,237.5\n",
		"nameless totals":   "Name,Score\nAnn Lee,87.5\nBo,90\nCy,60\n,237.5\n",
		"tasks":             "Rank,Country,Name,1,2,Total\n2,PL,Ann Lee,80,7.5,87.5\n1,PL,Bo,0,90,90\n3,CN,Cy,60,0,60\n",
		"an unknown header": "Teilnehmer;Punkte\nAnn Lee;87,5\nBo;90\nCy;60\n",
		"ranks, no header":  "1\tBo\t90\n2\tAnn Lee\t87.5\n3\tCy\t60\n",
		"exponents":         "Name,Score\nAnn Lee,8.75E+01\nBo,9e+1\nCy,600E-1\n",
		"thousands":         "Name\tScore\nAnn Lee\t950\nBo\t1,200.5\nCy\t60\n",
	}
}

func TestFormsOfATable(t *testing.T) {
	for name, text := range forms() {
		got, err := scoreboard(text, table.Choice{})
		if got == nil || err != nil {
			t.Errorf("%s: %q gave %v, %v", name, text, got, err)
			continue
		}
		d := got.Diplomas
		if names := fmt.Sprint(d.Degrees[0].Names, d.Degrees[1].Names, d.Degrees[2].Names, d.LeftOut); names != "[Bo] [Ann Lee] [Cy] []" {
			t.Errorf("%s: %q gave %s", name, text, names)
		}
	}
}

func TestWhatIsNoTable(t *testing.T) {
	for _, text := range []string{
		"", "hello", "4\n1 2 x 4\n", "4\n1,2,x,4\n", "4\n1\t2\t3o\t4\n", "n\n1 2 3\n", "4\n1\n2\nx\n4\n",
		"3\n1 2 3 4 5 6\n0 l\n2 e\n4 s\n", "3\n1,2,3,4,5,6\n0,l\n2,e\n4,s\n", "2 x\n1 2 3 4\n0 1\n2 3\n",
		"Input\tOutput\n4\t3 3 2 1\n1 2 3 x\n", "Sample Input 1\n4\n1 2 x 4\nSample Output 1\n3 3 2 1\n",
		"Input 1\n3\n1 2 x\nOutput 1\n3 2 1\nInput 2\n3\n1 2 3\nOutput 2\n3 2 1\n",
		"n = 4\nscore = 5\ntotal = 6\n", "#include <cstdio>\nint name, score, total;\nint main() {\n  f(a, 1, b);\n  return 0;\n}\n",
		"import sys\nname, score = input().split()\nprint(name, 1, score)\nprint(2)\n",
	} {
		for _, p := range []problem.Problem{awards.Spec().Problem(), soccer.Spec().Problem()} {
			if got, err := table.Solve(p, text, table.Choice{}); got != nil || err != nil {
				t.Errorf("%s took %q for a table: %v", p.ID, text, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ text, culprit, message string }{
		{"Name,Score\nÅ,9\n\nBo,8x\nCy,7", "8x", `line 4, column 4: row 4, column "Score": expected a score`},
		{"A,9x\nB,8\nC,7\nD,6", "9x", "row 1, column 2: expected a score"},
		{"Name,Score\n\"A\nB\", \"x\"\nB,8\nC,7", `"x"`, `line 3, column 5: row 2,`},
		{"Name,Score\nA,87,5\nB,8\nC,7", "5", "past the last column"},
		{"Name,Score\n,9\nB,8\nC,7", "", "the name is missing"},
		{"Name,Score\nA,-9\nB,8\nC,7", "-9", "cannot be negative"},
		{"Name;Score\nA;950\nB;1,200\nC;7", "1,200", "may group thousands"},
		{"Name,Score\nA,1000000001\nB,8\nC,7", "1000000001", "past the limit"},
		{"Name,Score\nA,90\nB,8.333333333\nC,7", "8.333333333", "too many decimals"},
		{"Name,Score\nA,9\nB,DNS\nC,7", "Name,Score", "the table has 2"},
		{"Name,Score,Total\nA,9,1\nB,8,2\nC,7,3", "Name,Score,Total", `could be the score: "Score", "Total"`},
		{"Name Score\nA 9 5\nB 8\nC 7", "A 9 5", "do not fit the columns"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00", "", "save it as CSV"},
		{"Name,Score\n" + strings.Repeat("A,1\n", problem.MaxCount+100), "", "limit of 1,000,000 rows"},
	} {
		got, err := scoreboard(test.text, table.Choice{})
		refusal := problem.AsError(err)
		if got == nil || refusal == nil || !strings.Contains(err.Error(), test.message) || test.text[refusal.Start:refusal.End] != test.culprit {
			t.Errorf("%.60q gave %#v, want %q at %q", test.text, err, test.message, test.culprit)
		}
	}
}

func TestResultsLineUpWithTheRows(t *testing.T) {
	got, err := scoreboard("Round 1\n\nName\tScore\nA\t0.3\n\"B\nb\"\t\n\nC\t0.10\nD\t0.2\nTotal\t0.6\n", table.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	for _, pair := range [][2]string{
		{got.Output(), "1 -1 3 2\n"},
		{got.Column(), "\n\ndegree\n1\n\n\n3\n2\n\n"},
		{got.CSV(), "Name,Score,degree\nA,0.3,1\n\"B\nb\",,\nC,0.10,3\nD,0.2,2\nTotal,0.6,\n"},
		{got.Solution.InputText(), "3\n3 1 2\n"},
		{fmt.Sprint(got.Diplomas.LeftOut, got.Diplomas.Degrees[2]), "[B b] {degree 3 0.10 [C]}"},
		{fmt.Sprint(got.Notes), `[row 1 is taken as a title: "Round 1" row 9 is taken as totals and is set aside: "Total 0.6"]`},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestATeamWithAKnownOpponentIsNoGame(t *testing.T) {
	for _, points := range []string{"5.0", "5*"} {
		got, err := table.Solve(soccer.Spec().Problem(), "Team,Pts,Opponent\nA,9,B\nB,"+points+",A\n", table.Choice{})
		if err != nil || got.Column() != "best\tworst\n1\t1\n2\t2\n" {
			t.Errorf("with %s points: got %+v, %v", points, got, err)
		}
	}
}

func TestEqualScores(t *testing.T) {
	const text = "A,20\nB,9\nC,7\nD,7\nE,7\nF,5\nG,5\nH,5\n"
	for keep, want := range map[bool]string{false: "[1 2 4] false", true: "[2 5 8] true"} {
		got, err := scoreboard(text, table.Choice{KeepTies: keep})
		if err != nil {
			t.Fatal(err)
		}
		d := got.Diplomas
		if fmt.Sprint(d.Split, d.Kept) != want || !d.CanKeep || fmt.Sprint(d.Parted) != "[{7 [C D E]}]" {
			t.Errorf("keeping ties %t: got %+v, want %s", keep, d, want)
		}
	}
}

func TestBareColumn(t *testing.T) {
	const column = "87,5\n90\nDNS\n60\n"
	if got, err := scoreboard(column, table.Choice{}); got == nil || !got.Bare || err == nil {
		t.Fatalf("got %+v, %v", got, err)
	}
	if got, err := scoreboard("Score\n"+column, table.Choice{}); err != nil || got.Output() != "2 1 -1 3\n" {
		t.Errorf("with a header: got %+v, %v", got, err)
	}
}

func TestLegacyEncoding(t *testing.T) {
	for text, want := range map[string]string{
		"\xd0\xd5\xc3\xfb,\xb3\xc9\xbc\xa8\nAnn,9": "gbk",
		"Name,Score\n\xc0\xee,9":                   "gbk",
		"M\xfcller,9\nJos\xe9,8":                   "windows-1252",
		"Concei\xe7\xe3o,9":                        "windows-1252",
		"\xde\xf3r\xf0ur \x96 K\xf6ln":             "windows-1252",
	} {
		if got := table.LegacyEncoding(text); got != want {
			t.Errorf("%q is taken as %s, want %s", text, got, want)
		}
	}
}

// FuzzSolve checks that a refusal points into the text, and that an answer covers
// every person or team.
func FuzzSolve(f *testing.F) {
	for _, text := range forms() {
		f.Add(text, "")
	}
	f.Add("Team,Pts\nA,3\nB,1\n\nA v B\n", "2")
	f.Add("Team P Pts\nMainz 05 3 3\nB 3 1\nMainz 05 - B\n", "")
	f.Add("1.5\n2\n3\n", "1")
	f.Add("A,Score\n\u031f,9", "")
	problems := []problem.Problem{awards.Spec().Problem(), soccer.Spec().Problem()}
	f.Fuzz(func(t *testing.T, text, column string) {
		for _, p := range problems {
			got, err := table.Solve(p, text, table.Choice{Score: column, KeepTies: true})
			if err != nil {
				refusal := problem.AsError(err)
				if got == nil || refusal == nil || refusal.Start > refusal.End || !got.Bare && refusal.End > len(text) {
					t.Fatalf("%s: %q gave %#v", p.ID, text, err)
				}
			}
			if got == nil || err != nil {
				continue
			}
			rows := len(got.Clubs)
			if got.Diplomas != nil {
				rows = got.Solution.Size() + len(got.Diplomas.LeftOut)
			}
			if len(strings.Fields(got.Output())) != rows || strings.Count(got.CSV(), "\n") <= rows || strings.Count(got.Column(), "\n") < rows {
				t.Fatalf("%s: %q has %d rows, but gave %q, %q and %q", p.ID, text, rows, got.Output(), got.CSV(), got.Column())
			}
		}
	})
}

// BenchmarkScoreboardIsLinear fails if a row costs much more among 100,000 than among 10,000.
func BenchmarkScoreboardIsLinear(b *testing.B) {
	var costs []float64
	for _, rows := range []int{10_000, 100_000} {
		var text strings.Builder
		text.WriteString("Name,Country,Score\n")
		for i := range rows {
			fmt.Fprintf(&text, "\"Person, %d\",PL,%d.5\n", i, i*7919%5000)
		}
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				if _, err := scoreboard(text.String(), table.Choice{KeepTies: true}); err != nil {
					b.Fatal(err)
				}
			}
			costs = append(costs, b.Elapsed().Seconds()/float64(b.N*rows))
		})
	}
	if len(costs) > 1 && costs[len(costs)-1] > 3*costs[0] {
		b.Errorf("the cost of a row grew from %.2g s to %.2g s", costs[0], costs[len(costs)-1])
	}
}
