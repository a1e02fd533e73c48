<script setup lang="ts">
import { computed, nextTick, ref, useId, useTemplateRef } from 'vue'
import { MAX_FORMULA_LENGTH } from '#core/prepare/formula/parse'
import LabelledField from '../components/LabelledField.vue'
import { findComparedColumn, listCompletions, type Completion } from './completion'
import { listColumnNames, useColumnLevels, useStepContext } from './step-context'

defineProps<{ label: string; hint?: string }>()
const formula = defineModel<string>({ required: true })

const { source, columns, error } = useStepContext()
const input = useTemplateRef('input')
const listId = useId()
/** The text before the caret while completions are offered; otherwise empty. */
const prefix = ref('')
const activeIndex = ref(0)
const levels = useColumnLevels(source, () => {
  const column = findComparedColumn(prefix.value)
  return listColumnNames(columns.value, 'categorical').find((name) => name === column)
})
const completions = computed(() =>
  listCompletions(
    prefix.value,
    columns.value,
    levels.data?.map(({ level }) => level),
  ),
)

/** The formula in three parts, of which the second is at fault. */
const markedParts = computed(() => {
  const { position, length } = error.value?.values ?? {}
  if (typeof position !== 'number') return undefined
  const [start, end] = [position - 1, position - 1 + Number(length)]
  const text = formula.value
  return [text.slice(0, start), text.slice(start, end), text.slice(end)]
})

function onInput({ target }: Event): void {
  const { value, selectionStart } = target as HTMLTextAreaElement
  formula.value = value
  prefix.value = value.slice(0, selectionStart)
  activeIndex.value = 0
}

async function complete({ text, start }: Completion): Promise<void> {
  formula.value = formula.value.slice(0, start) + text + formula.value.slice(prefix.value.length)
  prefix.value = ''
  await nextTick()
  input.value?.setSelectionRange(start + text.length, start + text.length)
}

function onKeyDown(event: KeyboardEvent): void {
  const count = completions.value.length
  if (event.isComposing) return
  if (event.key === 'Enter' && count === 0) {
    event.preventDefault()
    return input.value?.form?.requestSubmit()
  }
  const move = (offset: number): unknown =>
    (activeIndex.value = (activeIndex.value + offset + count) % count)
  const accept = (): unknown =>
    complete(completions.value[activeIndex.value] ?? completions.value[0])
  const close = (): unknown => (prefix.value = '')
  const actions: Record<string, (() => unknown) | undefined> = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Enter: accept,
    Escape: close,
  }
  const action = count > 0 ? actions[event.key] : undefined
  if (!action) return void (/^(Arrow|Home|End)/.test(event.key) && close())
  event.preventDefault()
  event.stopPropagation()
  action()
}
</script>

<template>
  <LabelledField v-slot="{ id }" :label :hint>
    <div class="layers">
      <textarea
        :id
        ref="input"
        :value="formula"
        :maxlength="MAX_FORMULA_LENGTH"
        spellcheck="false"
        aria-autocomplete="list"
        :aria-invalid="Boolean(markedParts)"
        :aria-controls="completions.length > 0 ? listId : undefined"
        :aria-activedescendant="completions.length > 0 ? `${listId}-${activeIndex}` : undefined"
        @input="onInput"
        @keydown="onKeyDown"
        @click="prefix = ''"
        @blur="prefix = ''"
      />
      <div v-if="markedParts" class="marks" aria-hidden="true">
        {{ markedParts[0] }}<mark>{{ markedParts[1] }}</mark
        >{{ markedParts[2] }}
      </div>
    </div>
    <ul v-if="completions.length > 0" :id="listId" role="listbox" :aria-label="label">
      <li
        v-for="(completion, index) in completions"
        :id="`${listId}-${index}`"
        :key="completion.text"
        role="option"
        :aria-selected="index === activeIndex"
        @mousedown.prevent="complete(completion)"
      >
        {{ completion.label }} <span class="muted">{{ completion.detail }}</span>
      </li>
    </ul>
  </LabelledField>
</template>

<style scoped>
.layers {
  display: grid;
}
/* The marks lie exactly over the text. */
textarea,
.marks {
  grid-area: 1 / 1;
  min-width: 0;
  min-height: 52px;
  padding: 5px 10px;
  border: 1px solid transparent;
  font: inherit;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
textarea {
  border-color: var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  color: inherit;
  resize: none;
  field-sizing: content;
}
.marks,
mark {
  color: transparent;
  pointer-events: none;
}
mark {
  background: color-mix(in srgb, var(--danger) 15%, transparent);
  text-decoration: underline wavy var(--danger);
}
ul {
  margin: 0;
  padding: 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  list-style: none;
}
li {
  padding: 2px 8px;
  cursor: pointer;
}
li:hover,
li[aria-selected='true'] {
  background: var(--accent-fill);
}
li .muted {
  font-size: 12px;
}
</style>
