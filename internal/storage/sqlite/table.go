package sqlite

import (
	"database/sql"
	"fmt"
	"strings"

	codes "modernc.org/sqlite/lib"
)

// table is one table of a rescue's new file. It must have a rowid, as tables do by default.
type table struct {
	name    string
	columns []column
}

type column struct {
	name    string
	isRowID bool // an INTEGER PRIMARY KEY
}

func readTables(tx *sql.Tx) ([]table, error) {
	rows, err := tx.Query(`
		SELECT t.name, c.name, c.pk = 1 AND c.type = 'INTEGER' AND (SELECT max(pk) FROM pragma_table_info(t.name)) = 1
		FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.rowid, c.cid`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var tables []table
	for rows.Next() {
		var name string
		var c column
		if err := rows.Scan(&name, &c.name, &c.isRowID); err != nil {
			return nil, err
		}
		if len(tables) == 0 || tables[len(tables)-1].name != name {
			tables = append(tables, table{name: name})
		}
		last := &tables[len(tables)-1]
		last.columns = append(last.columns, c)
	}
	return tables, rows.Err()
}

func quoted(name string) string { return "`" + name + "`" }

func (t table) selectAll() string {
	names := []string{"rowid"}
	for _, c := range t.columns {
		names = append(names, quoted(c.name))
	}
	return fmt.Sprintf("SELECT %s FROM %s NOT INDEXED", strings.Join(names, ", "), quoted(t.name))
}

// insert adds a row unless it is there already or breaks one of the table's rules.
func (t table) insert(tx *sql.Tx, id int64, values []any) (inserted bool, err error) {
	names, args := []string{"rowid"}, []any{id}
	for i, value := range values {
		if blob, ok := value.([]byte); ok && blob == nil {
			value = []byte{} // the driver would store null
		}
		if !t.columns[i].isRowID {
			names, args = append(names, quoted(t.columns[i].name)), append(args, value)
		}
	}
	_, err = tx.Exec(fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)",
		quoted(t.name), strings.Join(names, ", "), strings.Repeat(", ?", len(args)-1)), args...)
	if resultCode(err)&0xff == codes.SQLITE_CONSTRAINT {
		return false, nil
	}
	return err == nil, err
}
