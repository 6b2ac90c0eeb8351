package state

import (
	"strings"
	"testing"
)

func TestWhereAPasteGoes(t *testing.T) {
	const (
		sample   = "4\n1 2 3 4\n" // the one that the page opens with
		labelled = "Input\n3\n5 6 7\nOutput\n3 2 1\n"
		second   = "Input\n3\n9 8 7\nOutput\n1 2 3\n"
		flawed   = "Input\n3\n9 8\n"
		end      = 99
	)
	many := strings.Repeat(" 5", 40_000)
	for name, c := range map[string]struct {
		pasted, typed string // what is in the box, if not the sample
		text          string
		start, end    int
		want          string
	}{
		"over a line":                    {text: "3 5 7 9", start: 2, end: 9, want: "4\n3 5 7 9\n"},
		"a number at the caret":          {text: " 5", start: 9, end: 9, want: "4\n1 2 3 4 5\n"},
		"a sample into a sample":         {text: "3\n7 8 9\n", start: 4, end: 4, want: "3\n7 8 9\n"},
		"a flawed sample into a sample":  {text: "3\n7 x 9\n", start: 4, end: 4, want: "3\n7 x 9\n"},
		"a flawed line after a sample":   {text: "5 1 2 3", start: end, end: end, want: "5 1 2 3"},
		"another problem's":              {text: "1 0 9 0 1", start: 4, end: 4, want: "1 0 9 0 1"},
		"a sample into a flawed one":     {pasted: "3\n7 x 9\n", text: sample, start: end, end: end, want: sample},
		"the same twice":                 {pasted: "3\n7 8 9\n", text: "3\n7 8 9\n", start: end, end: end, want: "3\n7 8 9\n"},
		"a second labelled one":          {pasted: labelled, text: second, start: end, end: end, want: second},
		"a second labelled one, before":  {pasted: labelled, text: second, want: second},
		"a second, after an edited one":  {typed: labelled, text: second, start: end, end: end, want: second},
		"a flawed second labelled one":   {pasted: labelled, text: flawed, start: end, end: end, want: flawed},
		"the output after its input":     {pasted: "Input\n3 5 6 7\n", text: "Output\n3 2 1\n", start: end, end: end, want: "Input\n3 5 6 7\nOutput\n3 2 1\n"},
		"the scores after n":             {pasted: "4\n", text: "3 5 7 9", start: end, end: end, want: "4\n3 5 7 9"},
		"lines into what was typed":      {typed: "6\n1 2 3\n", text: "4\n5\n", start: end, end: end, want: "6\n1 2 3\n4\n5\n"},
		"many scores after n":            {typed: "40000\n", text: many, start: end, end: end, want: "40000\n" + many},
		"over a part, counted in UTF-16": {typed: "😀 1 2", text: "7", start: 3, end: 4, want: "😀 7 2"},
	} {
		a := openTab(newStorage(), "p=awards")
		if c.pasted != "" {
			a.paste(InputField, c.pasted, 0, end)
		}
		if c.typed != "" {
			a.enter(InputField, c.typed)
		}
		a.paste(InputField, c.text, c.start, c.end)
		if got := a.Desk.Input.Text().Value; got != c.want {
			t.Errorf("%s: the box holds %.99q, want %.99q", name, got, c.want)
		}
	}
}

func TestALabelledOutputComesAndGoesWithItsInput(t *testing.T) {
	const labelled = "Input\n3 5 5 5\nOutput\n3 2 1\n"
	a := openTab(newStorage(), "")
	a.enter(OutputField, "mine")
	a.enter(InputField, labelled)
	a.expect(t, labelled, "3 2 1\n")
	a.reload()
	a.enter(InputField, "3 7 8 9")
	a.expect(t, "3 7 8 9", "")

	a.Desk.Undo(OutputField)
	a.Desk.Undo(OutputField)
	a.expect(t, "3 7 8 9", "mine")
}

func TestAClearedLabelledOutputStaysAway(t *testing.T) {
	const labelled = "Input\n3 5 5 5\nOutput\n3 2 1\n"
	a := openTab(newStorage(), "")
	a.enter(InputField, labelled)
	a.Desk.Clear(OutputField)
	a.reload()
	a.enter(InputField, labelled+"\n")
	a.expect(t, labelled+"\n", "")

	a.Desk.Share()
	shared, _ := a.Desk.Shared()
	_, fragment, _ := strings.Cut(shared.URL, "#")
	openTab(newStorage(), fragment).expect(t, labelled+"\n", "")
}
