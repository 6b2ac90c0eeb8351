package main

import "testing"

func TestShrinkScript(t *testing.T) {
	for script, want := range map[string]string{
		"// One `tick.\n{\n\n  a(); // why\n}\n":       "{\na();\n}\n",
		"/**\n * @param {T} a\n **/\nf(a);\n/* b */\n": "f(a);\n",
		"  /** @type {T} */ (a).b();\n":                "(a).b();\n",
		"a = \"b // c\";\nd = `e /* f */ // g`;\n":     "a = \"b // c\";\nd = `e /* f */ // g`;\n",
	} {
		if got, err := shrinkScript(script); got != want || err != nil {
			t.Errorf("%q: got %q and %v, want %q", script, got, err, want)
		}
	}
	if got, err := shrinkScript("a = `b\n  c`;\n"); err == nil {
		t.Errorf("a literal of two lines became %q", got)
	}
}

func TestShrinkStyles(t *testing.T) {
	for styles, want := range map[string]string{
		"/* It's \"a\". */\na :hover,\nb {\n  top: calc(1px + 2%);\n  left: 0;\n}\n": "a :hover,b{top:calc(1px + 2%);left:0}",
		"a {\n  content: \"b, /* c */ d: {\";\n}\n":                                  `a{content:"b, /* c */ d: {"}`,
		"@media (width < 1px) and (a: b) {\n  a\n    b {\n    top: 0;\n  }\n}\n":     "@media (width < 1px) and (a:b){a\nb{top:0}}",
	} {
		if got := shrinkStyles(styles); got != want {
			t.Errorf("%q: got %q, want %q", styles, got, want)
		}
	}
}

func TestShrinkPageKeepsASpaceBetweenElements(t *testing.T) {
	if got := shrinkPage("<p>\n  <!-- a\n b -->\n  <a>c</a>\n  <a>d</a>"); got != "<p>\n<a>c</a>\n<a>d</a>" {
		t.Errorf("got %q", got)
	}
}
