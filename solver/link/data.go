package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// pack appends text, compressed with zlib and written in base64url. It gives up as
// soon as the link is too long.
func pack(fragment *strings.Builder, text string) error {
	if len(text) > problem.MaxText {
		return ErrTooLarge
	}
	compressed := bounded{room: base64.RawURLEncoding.DecodedLen(MaxLength - fragment.Len())}
	compressor := zlib.NewWriter(&compressed)
	// The LimitReader makes Copy go in pieces, so a long text is not copied whole.
	if _, err := io.Copy(compressor, io.LimitReader(strings.NewReader(text), problem.MaxText)); err != nil {
		return err
	}
	if err := compressor.Close(); err != nil {
		return err
	}
	fragment.WriteString(base64.RawURLEncoding.EncodeToString(compressed.data))
	return nil
}

// A bounded writer collects bytes, and refuses more than it has room for.
type bounded struct {
	data []byte
	room int
}

func (b *bounded) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > b.room {
		return 0, ErrTooLarge
	}
	b.data = append(b.data, p...)
	return len(p), nil
}

// unpack undoes [pack]. A first pass only checks and measures the text, so that a small
// link cannot claim much memory for a text that is then refused.
func unpack(key, data string) (string, error) {
	compressed, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(data, "="))
	var size int64
	if err == nil {
		size, err = inflate(io.Discard, compressed)
	}
	switch {
	case size > problem.MaxText:
		detail := words.Say("it unpacks past the limit of %d MiB", problem.MaxText>>20)
		return "", &detailedError{way: ErrTooLarge, detail: detail}
	case err != nil:
		return "", damaged("its part %q cannot be unpacked", key)
	}
	var text strings.Builder
	text.Grow(int(size))
	_, err = inflate(&text, compressed)
	return text.String(), err
}

// inflate decompresses, and returns the size. It stops one byte past [problem.MaxText].
func inflate(to io.Writer, compressed []byte) (int64, error) {
	source := bytes.NewReader(compressed)
	inflater, err := zlib.NewReader(source)
	if err != nil {
		return 0, err
	}
	size, err := io.Copy(to, io.LimitReader(inflater, problem.MaxText+1))
	if err == nil && source.Len() > 0 {
		err = errors.New("bytes follow the checksum")
	}
	return size, err
}
