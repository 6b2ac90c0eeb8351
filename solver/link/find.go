package link

import (
	"strings"
	"unicode"
)

// Find returns the fragment, without its #, of a text that is just a share link.
// The link may be to any site, and may have space or punctuation around it. A cut
// or damaged link is found too, so that [Parse] can say what is wrong with it.
func Find(text string) (fragment string, found bool) {
	text = strings.TrimFunc(text, isSurrounding)
	address, fragment, found := strings.Cut(text, "#")
	if !found || !isAddress(address) || strings.Contains(fragment, "#") {
		return "", false
	}

	// Mail wraps long lines. Anything else after a space is more than a link.
	isWrapped := strings.ContainsFunc(fragment, unicode.IsSpace)
	fragment = mend(fragment)
	if isWrapped && !strings.HasSuffix(fragment, "&v=1") {
		return "", false
	}
	if !strings.HasPrefix(fragment, "p=") && !strings.Contains(fragment, "&p=") {
		return "", false
	}
	return fragment, true
}

// isAddress reports whether text can be what stands before the # of a link. Chat
// apps may leave out the scheme, so any word with a dot, a slash or a colon will do.
func isAddress(text string) bool {
	return strings.ContainsAny(text, "./:") && !strings.ContainsFunc(text, unicode.IsSpace)
}
