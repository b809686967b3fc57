"""The buttons, menus and forms that edit triggers. Nothing is saved before it is read back.

Each takes a refused form's answers, then the holder; most then take a draft.
"""

from dataclasses import dataclass

from bot.cogs.gm.base import GmRequest
from bot.cogs.registry import Press, on_press
from bot.cogs.sheets.editing import editing
from bot.cogs.sheets.gm_edits import tell_players
from bot.cogs.sheets.sheet_commands import keeping_typed, show_as_asked, typed_before
from bot.delivery.interaction_context import InteractionContext
from bot.fights.roster import triggers as in_a_fight
from bot.sheets.history import proposals
from bot.sheets.library import Library
from bot.sheets.triggers import drafts, reader
from bot.sheets.triggers.bestiary import Summonable
from bot.sheets.triggers.context import SheetCalled
from bot.sheets.triggers.drafts import TriggerDraft
from bot.storage.sheets.sheets import Record
from bot.text.fight import trigger_words
from bot.text.markup import Markup, shorten
from bot.ui.gm.focus import Focus
from bot.ui.routes import by_ref
from bot.ui.triggers import forms, pages
from bot.ui.triggers.holder import Holder, trigger_ref
from rules.model.triggers import Trigger
from rules.refusal import Refusal

_LONGEST_LINE = 250  # above the GM's panel


@dataclass(frozen=True)
class TriggerRequest:
    context: InteractionContext
    holder: Holder

    @classmethod
    async def pressed(cls, context: InteractionContext, press: Press) -> "TriggerRequest":
        """From the owner of a kept sheet, or from a fight's GM."""
        if not press.fight_ref.fight_id:
            return cls(context, Holder(await context.from_library(proposals.get, press.number(1))))
        seen_fight = (await GmRequest.of(context, press.fight_ref.any_prompt())).seen_fight
        key = press.value if press.verb == "trigger-holder" else press.argument(1)
        fighter = by_ref(seen_fight.view.fighters, key).details if key else None
        return cls(context, Holder(None, seen_fight, fighter))

    async def draft(self, draft_id: int) -> TriggerDraft:
        return (
            await self.context.from_library(drafts.kept, draft_id) if draft_id else TriggerDraft()
        )

    def listed(self, reference: str) -> Trigger:
        for trigger in self.holder.triggers:
            if trigger_ref(trigger) == reference:
                return trigger
        raise Refusal("trigger-gone")

    async def kept_sheet(self, sheet_id: int) -> Record:
        return await self.context.from_library(Library.get, sheet_id)

    async def summonable(self) -> Summonable:
        record = self.holder.record
        collection = record.collection if record else None
        async with self.context.read_library() as library:
            its_owners = library.of_owner(record.owner_id if record else None)
            return await Summonable.of(its_owners, collection, self.holder.triggers)

    async def read_back(self, draft: TriggerDraft) -> None:
        async with self.context.write_library() as library:
            draft_id = await drafts.keep(library, draft)
        await self.context.show(pages.review(self.holder, draft, draft_id, self.context.words))

    async def save(self, draft: TriggerDraft, *, lock: bool = False) -> None:
        context, holder, words = self.context, self.holder, self.context.words
        if holder.seen_fight:
            name = holder.fighter.name if holder.fighter else None
            request = GmRequest(context, holder.seen_fight)
            receipt = await request.change(in_a_fight.change, name, draft)
            context.focus = Focus([name] if name else ())
            lines = trigger_words.lines(draft.triggers, words)[:3]
            told = (Markup(shorten(line, _LONGEST_LINE)) for line in lines)
            await request.tell(receipt, pages.done(draft, words), *told)
            return
        assert holder.record is not None
        async with editing(context) as library:
            record = await proposals.to_change(library, holder.record.id)
            if record.request_id != context.caller.request_id:  # a repeated request acts once
                sheet = drafts.with_triggers(record.sheet, draft, lock=lock)
                record = await library.revise(record, sheet)
        saved = context.after_answer.request is None
        note = pages.done(draft, words) if saved else ""
        await show_as_asked(context, record, pages.listing(Holder(record), words, note=note))
        await tell_players(context)


async def show(context: InteractionContext, holder: Holder, page: int = 0) -> None:
    card = pages.listing(holder, context.words, page)
    await (show_as_asked(context, holder.record, card) if holder.record else context.show(card))


@on_press("triggers", TriggerRequest.pressed)
@on_press("trigger-holder", TriggerRequest.pressed)
async def listing(request: TriggerRequest, press: Press) -> None:
    await show(request.context, request.holder, press.number(2))


@on_press("trigger-pick", TriggerRequest.pressed)
async def pick(request: TriggerRequest, press: Press) -> None:
    trigger = request.listed(press.value)
    await request.read_back(TriggerDraft(triggers=(trigger,), replaces=trigger))


@on_press("trigger-draft", TriggerRequest.pressed)
async def turn_page(request: TriggerRequest, press: Press) -> None:
    draft, words = await request.draft(press.number(2)), request.context.words
    card = pages.review(request.holder, draft, press.number(2), words, press.number(3))
    await request.context.show(card)


@on_press("trigger-ask", TriggerRequest.pressed)
async def ask(request: TriggerRequest, press: Press) -> None:
    """A menu's value names the step, and so does a button. Some steps need no form."""
    context, holder, which = request.context, request.holder, press.value or press.argument(3)
    draft, label = await request.draft(press.number(2)), context.words.plain
    known = holder.context(context.caller.language)
    if which in forms.OCCASIONS:
        await request.read_back(TriggerDraft(when=which))
    elif which in forms.EXITS:
        await request.read_back(forms.with_answers(which, draft, press.text, known))
    elif which in forms.WITH_A_FORM:
        names = (await request.summonable()).names if which == "summon" else []
        typed = await typed_before(context, press)
        fields = forms.questions(which, known, draft, typed, label, names)
        route = ("trigger-form", press.number(2), which)
        await context.ask(holder.controls.form(forms.title(which, label), fields, *route))
    else:
        raise Refusal("unknown-button")


@on_press("trigger-form", TriggerRequest.pressed)
async def answered(request: TriggerRequest, press: Press) -> None:
    context, which = request.context, press.argument(3)
    if which not in forms.WITH_A_FORM:
        raise Refusal("unknown-button")
    draft = await request.draft(press.number(2))

    def answer(key: str) -> str:
        return press.text(key).strip()

    def next_draft(sheet_called: SheetCalled | None = None) -> TriggerDraft:
        known = request.holder.context(context.caller.language, sheet_called)
        if which in forms.NUMBERED:
            return TriggerDraft(when=forms.moment_given(which, answer))
        if which != forms.TEXT:
            return forms.with_answers(which, draft, answer, known)
        read = reader.read(text := answer(forms.TEXT), known)
        if not (read.triggers or read.unread):
            raise Refusal("trigger-needs-when")
        return TriggerDraft(**vars(read), text=text, replaces=draft.replaces)

    async with keeping_typed(context, press, "trigger-ask"):
        if which in (forms.TEXT, "summon"):
            summonable = await request.summonable()
            await request.read_back(await summonable.reading(next_draft, request.kept_sheet))
        else:
            await request.read_back(next_draft())


@on_press("trigger-less", TriggerRequest.pressed)
async def without_a_part(request: TriggerRequest, press: Press) -> None:
    draft = await request.draft(press.number(2))
    kept = [each for at, each in enumerate(draft.does) if str(at) != press.value]
    await request.read_back(draft.doing(kept))


@on_press("trigger-save", TriggerRequest.pressed)
async def save(request: TriggerRequest, press: Press) -> None:
    draft = await request.draft(press.number(2))
    if not draft.can_be_saved:
        raise Refusal("unknown-button")
    await request.save(draft, lock=press.argument(3) == "lock")


@on_press("trigger-drop", TriggerRequest.pressed)
async def drop(request: TriggerRequest, press: Press) -> None:
    await request.save(TriggerDraft(replaces=request.listed(press.argument(2))))
