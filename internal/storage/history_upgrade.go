package storage

import (
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"hash/crc32"
	"strings"

	"pig/ai"
	"pig/internal/storage/sqlite"
	"pig/model"
)

// The migrations of pig.db call these, to read what earlier schemas stored.
func init() {
	sqlite.DefineFunction("upgrade_strategy", ai.Upgrade)
	sqlite.DefineFunction("fold_name", model.FoldName)
	sqlite.DefineFunction("upgrade_match", upgradeMatch)
	sqlite.DefineFunction("unpack_choices", unpackChoices)
}

// The JSON in the columns "rules", "seating" and "dropouts" of schemas 2 and 3.
type (
	oldRules struct {
		Goal       int                 `json:"Goal"`
		Dice       string              `json:"Dice"`
		ExtraSeats uint                `json:"ExtraSeats"`
		HeadStarts [model.MaxSeats]int `json:"HeadStarts"`
	}
	oldPlayer struct {
		Name     string `json:"Name"`
		Strategy string `json:"Strategy"`
	}
	oldDropout struct {
		Seat       model.Seat          `json:"Loser"`
		Reason     model.ForfeitReason `json:"Reason"`
		AfterMoves int                 `json:"AfterMoves"`
	}
)

// upgradeMatch takes a JSON array of the columns name0, name1, opponent, rules, seating and dropouts, and gives one of
// today's dice, players and dropouts. A damaged game keeps the old columns in players, and so stays damaged.
func upgradeMatch(text string) string {
	var old [6]string
	err := json.Unmarshal([]byte(text), &old)
	rules, seating := oldRules{Dice: "classic"}, [model.MaxSeats]oldPlayer{}
	var dropouts []oldDropout
	err = cmp.Or(err, decodeStrictly(old[3], &rules), decodeStrictly(old[4], &seating), decodeStrictly(old[5], &dropouts))
	if err != nil || rules.ExtraSeats > model.MaxSeats-model.MinSeats || rules.ExtraSeats > 0 && old[4] == "" {
		return toJSON([]string{"classic", "damaged: " + text, "[]"})
	}
	if old[4] == "" {
		seating[0].Name, seating[1].Name = old[0], old[1]
		if old[2] != "friend" {
			seating[1].Strategy = old[2]
		}
	}
	players, stored := make([]storedPlayer, model.MinSeats+rules.ExtraSeats), []storedDropout{}
	for seat := range players {
		players[seat] = storedPlayer{Name: seating[seat].Name, Computer: seating[seat].Strategy, HeadStart: rules.HeadStarts[seat]}
	}
	for _, dropout := range dropouts {
		stored = append(stored, storedDropout(dropout))
	}
	return toJSON([]string{rules.Dice, toJSON(players), toJSON(stored)})
}

// decodeStrictly refuses an unknown key, which is a damaged one. An empty column leaves value as it is.
func decodeStrictly(column string, value any) error {
	if column == "" {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(column))
	decoder.DisallowUnknownFields()
	return decoder.Decode(value)
}

// unpackChoices reads the column "choices" of schemas 2 and 3, given in hex: ten
// numbers and their checksum. It gives them as a JSON array, which is empty if they are damaged.
func unpackChoices(text string) string {
	var column struct {
		Sums     [10]float64
		Checksum uint32
	}
	packed, _ := hex.DecodeString(text) // SQLite wrote it
	size, err := binary.Decode(packed, binary.BigEndian, &column)
	if err != nil || column.Checksum != crc32.ChecksumIEEE(packed[:size-crc32.Size]) {
		return "[]"
	}
	return toJSON(column.Sums)
}
