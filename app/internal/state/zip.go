package state

import (
	"archive/zip"
	"hash/crc32"
	"io"
	"strings"

	"github.com/podium/podium/solver/problem"
)

// zipOf stores files in a zip archive, uncompressed. It writes raw members, because
// [zip.Writer.Create] would add more code to the download.
func zipOf(files []problem.File) (string, error) {
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	for _, f := range files {
		member, err := w.CreateRaw(headerOf(f))
		if err != nil {
			return "", err
		}
		if _, err := io.WriteString(member, f.Text); err != nil {
			return "", err
		}
	}
	err := w.Close()
	return archive.String(), err
}

func headerOf(f problem.File) *zip.FileHeader {
	const (
		version = 10 // 1.0, which is enough for files without compression
		// A date has five bits for the day, four for the month, and then the years
		// since 1980. It is fixed, so that a seed always gives the same bytes.
		firstOfJanuary1980 = 1<<5 | 1
	)
	return &zip.FileHeader{
		Name:               f.Name,
		CreatorVersion:     version,
		ReaderVersion:      version,
		ModifiedDate:       firstOfJanuary1980, //nolint:staticcheck // CreateRaw ignores Modified
		CRC32:              crc32.ChecksumIEEE([]byte(f.Text)),
		CompressedSize64:   uint64(len(f.Text)),
		UncompressedSize64: uint64(len(f.Text)),
	}
}
