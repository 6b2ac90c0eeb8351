package reader

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A role is what a line does in the frame around a sample.
type role int

const (
	noRole role = iota // data
	prose              // words that are no known label
	fence
	decoration // a label that opens nothing: "Copy", a rule, a heading

	// The roles from here on open a section.
	titleLabel
	columnsLabel // the header of a table: "Input Output"
	noteLabel
	inputLabel
	outputLabel
)

func (r role) opensSample() bool { return r == titleLabel || r == columnsLabel || r == inputLabel }

// vocabulary holds the words that labels are made of, by the role they give.
var vocabulary = [...][]string{
	decoration: {
		"copy", "скопировать", "копировать", "复制", "複製", "コピー", "복사",
		"standard", "стандартный", "data", "данные", "дані",
		"case", "cases", "file", "the", "my", "your", "for", "txt", "format", "формат", "格式", "描述",
		"participant's", "participant’s", "jury's", "jury’s", "correct", "участника", "жюри", "правильный",
	},
	titleLabel: {
		"example", "examples", "sample", "samples", "test", "tests", "пример", "примеры", "тест", "приклад",
		"样例", "樣例", "示例", "範例", "例", "예제", "ejemplo", "exemplo", "exemple", "beispiel",
	},
	noteLabel: {"note", "notes", "explanation", "hint", "примечание", "пояснение", "说明", "提示", "解释"},
	inputLabel: {
		"input", "inputs", "stdin", "входные", "ввод", "вход", "вхідні", "输入", "輸入", "入力", "입력",
		"entrada", "entrée", "eingabe",
	},
	outputLabel: {
		"output", "outputs", "stdout", "answer", "expected", "выходные", "вывод", "выход", "ответ", "вихідні",
		"输出", "輸出", "出力", "출력", "salida", "saída", "sortie", "ausgabe",
	},
}

// legacyWords holds the commonest of those words as GBK and Shift-JIS write them.
var legacyWords = [...][]string{
	decoration:  {"\xb8\xb4\xd6\xc6", "\xb8\xf1\xca\xbd", "\xa3\xba", "\x81\x46"}, // 复制, 格式, two colons
	titleLabel:  {"\xd1\xf9\xc0\xfd", "\xca\xbe\xc0\xfd", "\x97\xe1"},             // 样例, 示例, 例
	noteLabel:   {"\xcb\xb5\xc3\xf7", "\xcc\xe1\xca\xbe"},                         // 说明, 提示
	inputLabel:  {"\xca\xe4\xc8\xeb", "\x93\xfc\x97\xcd"},                         // 输入, 入力
	outputLabel: {"\xca\xe4\xb3\xf6", "\x8f\x6f\x97\xcd"},                         // 输出, 出力
}

// classify returns the role of a line and the length of its frame. The line
// starts with neither white space nor quoting.
func classify(line []byte) (role, int) {
	if len(line) == 0 || isDigit(line[0]) {
		return noRole, 0
	}
	if info := bytes.TrimLeft(line, "`~"); len(line)-len(info) >= 3 {
		return classifyFence(line, info)
	}
	if mark := blockMark(line); mark > 0 {
		return classifyComment(line, mark)
	}
	if !hasLetter(line) {
		if len(line) >= 3 && len(bytes.Trim(line, "-=*_|: \t")) == 0 {
			return decoration, len(line)
		}
		return noRole, 0
	}
	if r, length := label(line); r != noRole {
		return r, length
	}
	if line[0] == '#' || bytes.HasPrefix(line, []byte("//")) || isPageNumber(line) {
		return decoration, len(line)
	}
	if startsWithLetter(line[bytes.IndexFunc(line, isLetterOrDigit):]) {
		return prose, 0
	}
	return noRole, 0
}

// classifyComment takes the mark of a block comment for a fence, unless a label
// follows it.
func classifyComment(line []byte, mark int) (role, int) {
	if r, length := label(line[mark:]); r != noRole {
		return r, mark + length
	}
	return fence, mark
}

// isPageNumber reports whether line is like a PDF's "Page 1 of 2".
func isPageNumber(line []byte) bool {
	if matchWord(line, "page ") == 0 && matchWord(line, "страница ") == 0 {
		return false
	}
	fields := strings.Fields(string(line))
	return len(fields) == 4 && strings.ContainsFunc(fields[2], isLetter)
}

// classifyFence takes what follows a fence for its info string if that starts
// with a letter, as in "```input1|2,3", and otherwise for data.
func classifyFence(line, info []byte) (role, int) {
	info = bytes.TrimLeft(info, spaces)
	if !startsWithLetter(info) {
		return fence, len(line) - len(info)
	}
	_, rest, _ := bytes.Cut(info, []byte(" "))
	if r, _ := labelWord(info); r == inputLabel || r == outputLabel {
		return r, len(line) - len(rest)
	}
	return fence, len(line) - len(rest)
}

// label matches a label at the start of line: known words in any letter case,
// punctuation, and at most one short number. Data may follow on the same line
// only after a colon, because in "Input 1 2 3" the 1 could belong to either.
func label(line []byte) (_ role, length int) {
	const longest = 100
	var has [outputLabel + 1]bool
	var worded, numbered bool
	afterColon := 0
scan:
	for length < min(len(line), longest) {
		rest := line[length:]
		char, size := utf8.DecodeRune(rest)
		switch r, n := labelWord(rest); {
		case n > 0:
			has[r] = true
			worded = true
			size = n
		case unicode.IsDigit(char) && worded && !numbered && afterColon == 0:
			numbered = true
			size = len(rest) - len(bytes.TrimLeftFunc(rest, unicode.IsDigit))
		case char == ':' || char == '：':
			afterColon = length + size
		case !strings.ContainsRune(" \t#*_.-–—/|()[]【】№", char):
			break scan
		}
		length += size
	}
	if length < len(line) {
		if afterColon == 0 {
			return noRole, 0
		}
		// Bold marks may close after the colon, as in "**Input:** 6".
		length = len(line) - len(bytes.TrimLeft(line[afterColon:], "*_"))
	}
	if has[inputLabel] && has[outputLabel] {
		return columnsLabel, length
	}
	for _, r := range [...]role{noteLabel, outputLabel, inputLabel, titleLabel, decoration} {
		if has[r] {
			return r, length
		}
	}
	return noRole, 0
}

// labelWord matches the longest word of the vocabulary at the start of text.
func labelWord(text []byte) (best role, length int) {
	if !startsWithLetter(text) {
		return noRole, 0
	}
	for r, list := range vocabulary {
		for _, word := range list {
			if n := matchWord(text, word); n > length {
				best, length = role(r), n
			}
		}
		for _, word := range legacyWords[r] {
			if len(word) > length && bytes.HasPrefix(text, []byte(word)) {
				best, length = role(r), len(word)
			}
		}
	}
	return best, length
}

// matchWord returns the length of word at the start of text, in any letter case,
// or 0. A Russian word may be in Windows-1251, whose last 64 bytes are the
// alphabet in capitals and then in small letters.
func matchWord(text []byte, word string) int {
	if len(word) <= len(text) && strings.EqualFold(string(text[:len(word)]), word) {
		return len(word)
	}
	const capitals, letters = 0xc0, 32
	length := 0
	for _, c := range word {
		if length == len(text) || text[length] < capitals || 'а'+rune(text[length]%letters) != c {
			return 0
		}
		length++
	}
	return length
}

// isLetter counts what is not UTF-8 as a letter of an older encoding.
func isLetter(c rune) bool { return unicode.IsLetter(c) || c == utf8.RuneError }

func isLetterOrDigit(c rune) bool { return isLetter(c) || unicode.IsDigit(c) }

func startsWithLetter(text []byte) bool {
	c, size := utf8.DecodeRune(text)
	return size > 0 && isLetter(c)
}
