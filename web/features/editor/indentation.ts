/** Where a line of YAML starts, as it is typed. */
import { indentService } from '@codemirror/language';
import { EditorState, type Line, type Text } from '@codemirror/state';

/** Under a key that has no value yet, a new line goes one step further in. */
const indentUnderKey = indentService.of((context, offset) => {
  const { from } = context.state.doc.lineAt(offset);
  const opening = /^( *(?:- +)*)[^\s#][^#]*:\s*$/.exec(context.state.sliceDoc(from, offset));
  return opening ? (opening[1]?.length ?? 0) + context.unit : undefined;
});

const OPENS_TEXT = /[:-] +[|>][-+\d]*\s*$/;

/** The indent of the list that a dash on this line goes on with. Undefined if it starts a list, or is in a `|` text. */
function indentOfList(doc: Text, line: Line): number | undefined {
  let within = line.text.indexOf('-');
  let isNearest = true;
  for (let number = line.number - 1; number >= 1; number--) {
    const text = doc.line(number).text.replace(/(^|\s)#.*/, '');
    const indent = text.search(/\S/);
    if (indent < 0) continue;
    if ((isNearest && text.trimEnd().endsWith(':')) || (indent < within && OPENS_TEXT.test(text))) return undefined;
    if (indent <= within && text.startsWith('- ', indent)) return indent;
    [within, isNearest] = [Math.min(within, indent), false];
  }
  return undefined;
}

/** After `- Damage: 60` a new line is ready for another field. A dash typed there moves out to the dash above. */
const alignDash = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.isUserEvent('input.type')) return transaction;
  const { head } = transaction.newSelection.main;
  const line = transaction.newDoc.lineAt(head);
  const indent = head === line.to && /^ +- $/.test(line.text) ? indentOfList(transaction.newDoc, line) : undefined;
  if (indent === undefined) return transaction;
  return [transaction, { changes: { from: line.from + indent, to: line.to - 2 }, sequential: true }];
});

export const indentation = [indentUnderKey, alignDash];
