package storage

import (
	"encoding/binary"
	"hash/crc32"

	"pig/controller"
	"pig/model"
)

// listing is what the overview needs of one game.
type listing struct{ controller.GameSummary }

func newListing(game controller.SavedGame, replay model.Replay) listing {
	l := listing{GameSummary: controller.GameSummary{
		Key: game.Key, Started: game.Started, Names: game.Names, Opponent: game.Opponent, Helped: game.Helped,
		Goal: game.Record.Rules.Goal, Scores: [2]int(replay.End.Scores()), Moves: len(replay.Events),
		Rules: game.Record.Rules, Seating: game.Seating,
	}}
	copy(l.AllScores[:], replay.End.Scores())
	l.Winner, l.Finished = replay.Winner()
	for i := range replay.Events {
		if event := &replay.Events[i]; int(event.Seat) < len(l.Faces) {
			for _, face := range event.Move.Faces() {
				l.Faces[event.Seat][face-1]++
			}
		}
	}
	return l
}

// pack makes one column of all that follows from the game itself, because each
// column fetched costs History as much as unpacking all of this. Numbers are
// varints, and a text is its length and its bytes. The order is a stored format.
func (l *listing) pack() (packed []byte) {
	for _, number := range []int64{
		toNanos(l.Started), int64(l.Goal), int64(l.Scores[0]), int64(l.Scores[1]), int64(l.Moves),
		bit(l.Finished), int64(l.Winner), bit(l.Helped),
	} {
		packed = binary.AppendVarint(packed, number)
	}
	for _, counts := range l.Faces {
		for _, count := range counts {
			packed = binary.AppendVarint(packed, int64(count))
		}
	}
	packed = appendTexts(packed, string(l.Key), l.Names[0], l.Names[1], l.Opponent)
	// Schema version 1 ended here.
	if !l.Rules.IsPlain() || l.Seating != (controller.Seating{}) {
		packed = binary.AppendVarint(binary.AppendVarint(packed, int64(l.Rules.Dice)), int64(l.Rules.Seats()))
		for seat, player := range l.Seating[:l.Rules.Seats()] {
			packed = binary.AppendVarint(binary.AppendVarint(packed, int64(l.Rules.HeadStarts[seat])), int64(l.AllScores[seat]))
			packed = appendTexts(packed, player.Name, player.Strategy)
		}
	}
	return binary.BigEndian.AppendUint32(packed, crc32.ChecksumIEEE(packed))
}

func appendTexts(packed []byte, texts ...string) []byte {
	for _, text := range texts {
		packed = append(binary.AppendVarint(packed, int64(len(text))), text...)
	}
	return packed
}

// unpack reads what pack wrote, and reports whether it was sound.
func (l *listing) unpack(packed []byte) bool {
	u := unpacker{rest: packed}
	l.Started, l.Goal = fromNanos(u.number()), int(u.number())
	l.Scores, l.Moves = [2]int{int(u.number()), int(u.number())}, int(u.number())
	l.Finished, l.Winner, l.Helped = u.number() != 0, model.Seat(u.number()), u.number() != 0
	for seat := range l.Faces {
		for index := range l.Faces[seat] {
			l.Faces[seat][index] = int32(u.number())
		}
	}
	l.Key, l.Names, l.Opponent = controller.GameKey(u.text()), [2]string{u.text(), u.text()}, u.text()
	l.Rules, l.AllScores = model.Rules{Goal: l.Goal}, [model.MaxSeats]int{l.Scores[0], l.Scores[1]}
	if len(u.rest) == 0 {
		return !u.broken && (l.Winner == 0 || l.Winner == 1)
	}
	body := len(packed) - crc32.Size
	if len(u.rest) < crc32.Size || binary.BigEndian.Uint32(packed[body:]) != crc32.ChecksumIEEE(packed[:body]) {
		return false
	}
	if len(u.rest) > crc32.Size {
		l.Rules.Dice = model.Dice(u.number())
		l.Rules = l.Rules.WithSeats(int(u.number()))
		for seat := range min(l.Rules.Seats(), model.MaxSeats) {
			l.Rules.HeadStarts[seat], l.AllScores[seat] = int(u.number()), int(u.number())
			l.Seating[seat] = controller.Player{Name: u.text(), Strategy: u.text()}
		}
	}
	return !u.broken
}

func bit(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

type unpacker struct {
	rest   []byte
	broken bool
}

func (u *unpacker) number() int64 {
	number, size := binary.Varint(u.rest)
	if size <= 0 {
		u.broken = true
		return 0
	}
	u.rest = u.rest[size:]
	return number
}

func (u *unpacker) text() string {
	size := u.number()
	if size < 0 || size > int64(len(u.rest)) {
		u.broken = true
		return ""
	}
	text := string(u.rest[:size])
	u.rest = u.rest[size:]
	return text
}
