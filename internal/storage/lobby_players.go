package storage

import (
	"encoding/hex"
	"fmt"

	"pig/internal/host/lobby"
)

type hashHex lobby.TokenHash

func (h hashHex) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

func (h *hashHex) UnmarshalText(text []byte) error {
	if hex.DecodedLen(len(text)) != len(h) {
		return fmt.Errorf("a hash has %d digits, not %d", hex.EncodedLen(len(h)), len(text))
	}
	_, err := hex.Decode(h[:], text)
	return err
}
