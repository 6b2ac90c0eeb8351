package link

import "testing"

func TestFind(t *testing.T) {
	const fragment = "p=awards&gen=ties&n=5&seed=734&v=1"
	const address = "https://example.org/podium/#" + fragment
	for text, want := range map[string]string{
		address:                            fragment,
		" \n" + address + "\r\n":           fragment,
		"\ufeff<" + address + ">.":         fragment,
		"**`" + address + "`**":            fragment,
		"“" + address + "”。":               fragment,
		"« " + address + " »":              fragment,
		"localhost:8080/#" + fragment:      fragment,
		address[:45] + "\n" + address[45:]: fragment,
		"http://[::1]:8080/?a=b#p=soccer":  "p=soccer",
		"example.org/#p%3Dsoccer":          "p=soccer",
		"example.org/#p=soccer&in=eJwz":    "p=soccer&in=eJwz",
		"":                                 "",
		"3\n1 2 3\n":                       "",
		"#p=3\n1 2 3\n":                    "",
		"Input #1\n3\n1 2 3\n":             "",
		"https://example.org/":             "",
		"https://example.org/#top":         "",
		"https://example.org/#step=2":      "",
		"See " + address:                   "",
		address + "\n3\n1 2 3\n":           "",
		"3\n1 2 3\n" + address:             "",
		address + "\n" + address:           "",
	} {
		if got, found := Find(text); got != want || found != (want != "") {
			t.Errorf("Find(%q) = %q, %v; want %q", text, got, found, want)
		}
	}
}
