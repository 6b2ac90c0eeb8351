package table

// LegacyEncoding guesses the encoding of bytes that are not UTF-8: "gbk" or
// "windows-1252", as the Encoding Standard names them.
//
// An accented letter and the letter after it often make a valid GBK character, so
// being valid is not enough. Chinese comes in runs of high bytes, while accents
// stand alone or in twos among plain letters.
func LegacyEncoding(text string) string {
	lead := 0 // the evidence for Chinese, less that for a western language
	for at := 0; at < len(text); at++ {
		if text[at] < 0x80 {
			continue
		}
		start, highPairs := at, 0
		for at+1 < len(text) && isGBKPair(text[at], text[at+1]) {
			if text[at+1] >= 0x80 {
				highPairs++
			}
			at += 2
		}
		inWord := start > 0 && isASCIILetter(text[start-1]) || at < len(text) && isASCIILetter(text[at])
		switch {
		case highPairs > 1, highPairs == 1 && !inWord:
			lead += highPairs
		default:
			lead--
		}
	}
	if lead > 0 {
		return "gbk"
	}
	return "windows-1252"
}

func isGBKPair(first, second byte) bool {
	return 0x81 <= first && first <= 0xfe && 0x40 <= second && second <= 0xfe && second != 0x7f
}

func isASCIILetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
