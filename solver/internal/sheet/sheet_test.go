package sheet

import "testing"

func TestTextCell(t *testing.T) {
	for text, want := range map[string]string{
		"":            "",
		"a-b=c.cpp":   "a-b=c.cpp",
		"=1+1":        "'=1+1",
		"+1":          "'+1",
		"-1":          "'-1",
		"@SUM(A1)":    "'@SUM(A1)",
		"＝1":          "'＝1",
		"\t  =1":      "\t  '=1",
		"a;=1\n-2;b-": "a;'=1\n'-2;b-",
		`a;"=1"`:      `a;"'=1"`,
	} {
		if got := TextCell(text); got != want {
			t.Errorf("TextCell(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestCSVMarksUTF8(t *testing.T) {
	for cell, want := range map[string]string{`a,"b"`: `"a,""b""",1` + "\n", "Zoë": "\ufeffZoë,1\n"} {
		if got := CSV([][]string{{cell, "1"}}); got != want {
			t.Errorf("%q became %q, want %q", cell, got, want)
		}
	}
}
