troubles:
  surveyors:
    about: Mapmakers whose maps come true.
    signs:
    - A striped pole stands <spot>. Move it, and the distance moves too.
    - Brown contour lines run <spot>, just high enough to trip on.
    - Stowed <nook> is a spare half mile, tightly rolled.
    - An enormous thumbprint has appeared <spot>, with ridges like a ploughed field.
    - Crumbs of india rubber lie <spot>, where something used to be.
    - A potted compass rose is hidden <nook>. Its longest thorn points north.
    - The words NOT TO SCALE hover <spot>, above a mouse as big as bread.
    - Someone has hidden a pencil stub <nook>, good for one short footpath.
    - A chain bearer sleeps <spot>, with a benchmark painted on his forehead.
    - Cross-hatching darkens everything <spot>, and comes off on your clothes.
    - A field book, left <nook>, lists you as a temporary obstruction.
    - Unsurveyed beetles shelter <nook>, keeping very quiet.
    - A brass theodolite stands <spot>. Whatever you sight through it cannot move.
    - One fat cherub sits <spot>, fallen from a margin, blowing steadily north-east.
    - A ring of tea, six feet wide, is drying <spot>.
    - Cancelled place names are bundled <nook>. Reading one makes you homesick.
    spread:
    - The survey reached this place a week before the trouble with <foe>, and the pencil has not been inked yet.
    - This place used to be much farther from <want>, and things have shaken loose in the move.
    - Two surveyors measured this place for <foe> and got different answers. Both are now correct, and there is room between them to hide things.
    - A dotted line links this place with <want>, and people who follow it find valuables that the map leaves out.
    - This place lies under a crease in the map, where <foe> cannot see it clearly, so the neighbours have brought their valuables.
    - Junior surveyors practised on this place, out of sight of <foe>, and ran away from the results without their kit.
    wandering:
    - Two assistants stretch a chain between you, and ask you to stay that way.
    - A displaced signpost hops along, trying each direction in turn.
    - An old woman carries her address in a basket, looking for somewhere to live.
    - Three tiny figures, included for scale, hurry to stand beside you.
    plots:
    - titles: [The Red Line, Partition, Which Side Were You On]
      avoid: [fortress, mountain-pass]
      shape: two-factions
      opening: Two distant governments have agreed a border, and Commissioner Thring is ruling it through here in red ink. Once it is finished, whatever it divides can never meet again. The villagers want it stopped. Two armies wait outside, and will fight here if it is not done tonight.
      hook: A woman is holding hands with her sister across a wet red line, and their fingers keep sliding apart. By tonight it will be a border, she says, and they will never see each other again. Every house on both sides will shelter whoever stops that pen.
      rule: Nothing can cross a line of the red ink, not even a blow or a shout. Wet ink can be mopped up, and dries by the next step.
      rulings:
      - Anyone with ink can draw one. A ring makes a fort or a prison.
      - A line drawn over a person cuts them [harm 3 dodge]. Lines can be gone round.
      tick: whenever the party draws a line
      solution:
      - The villagers, at <at near>, want Thring dead. The envoys, at <at side>, want him guarded. The party hears both.
      - They steal ink, pen up whoever they must, and work out a border that all could bear.
      - They argue it over the moving pen.
      showdown:
        begins: Thring has thirty feet left to rule. Villagers and envoys all arrive, and draw weapons.
        each-round: He rules ten feet, and flicks ink at anyone who touches him. Each side attacks the other, and any of the party who is in between.
        won: Before the third round ends, put a written reason under his nose, or block his pen with a line. Then one envoy must be beaten or bought.
        lost: The line closes, with the party split by it. The ink stays wet for one more step, if anyone has a mop.
      pieces:
        thring:
          who: Commissioner Thring
          at: deep
          look: A grey man on his knees, with a ruler and a dripping pen.
          text: He rules his line <spot>, never looking up.
          wants: to finish, and go home
          manner: Rings himself with ink if threatened. He may bend the line for any reason that is in writing, and has never been given one.
          threat: {rank: 3}
          special: A flick of his pen parts hand from wrist [harm 3 dodge].
        chain:
          who: the chainmen
          at: hub
          look: Four soldiers, two in blue and two in green, carrying ink pots.
          text: They are moving a cradle <spot>, six inches.
          wants: a clear line
          manner: Shove people to one side or the other, and fight those who will not go. Blue and green are easily set quarrelling.
          threat: {rank: 2, number: 4, armour: 1}
        folk:
          who: Nasreen’s neighbours
          at: near
          look: A dozen villagers with mops.
          text: They scrub at a dry line <spot>.
          wants: to stay one village
          manner: Explain the ink. They will rush the chainmen if led, and mean to kill Thring. They would accept any line that kept them together.
          threat: {rank: 1, number: 12}
        envoys:
          who: the two envoys
          at: side
          look: A blue colonel and a green one, sharing a watch.
          text: They wait <spot>.
          wants: a border or a battle
          manner: Pay [worth 3] for keeping Thring safe. They attack anyone who harms him. Neither cares which side gets the village, if the other is not seen to win.
          threat: {rank: 3, number: 2, armour: 2}
      uses:
      - A pot of red ink lies <nook>, enough for thirty feet.
      - A bull [threat 3] stands <spot>, inside a wet red ring, getting angrier.
      - A tax chest [worth 3] sits <spot>, inside a dry ring. Nobody has thought of digging.
      levers:
      - at: far
        text: The midwife’s register lies <nook>, showing who belongs to whom. It is a reason in writing, and Thring would bend the line.
        snag: The village must then go wholly to blue or green. The losing envoy attacks, unless given something of equal show.
        rumour: The midwife keeps her book at <where>.
      - at: hub
        text: A jug of the Commissioner’s ink remover stands <nook>. Poured on his pen, it ends the survey for good.
        snag: Both envoys then signal their armies, unless they have first been penned in ink or persuaded.
        rumour: There is one jug at <where> that the chainmen may not touch.
      secrets:
      - at: far
        text: A family hides <spot>, with burned hands. Nasreen’s brothers fired their house, and only the border would keep them safe.
        out: When the line is about to be moved or stopped, a burned family begs to be left on the far side of it from Nasreen’s brothers. She does not deny why.
        end: If the village stays whole, the burned family must leave it, or the brothers must. The party is asked to say which.
        rumour: Some people at <where> want the line finished.
      steps:
      - text: The villagers rush the chainmen. Ink flies, and cuts whoever it lands across [harm 2 dodge].
        move: {folk: hub}
      - text: Thring rules his way outward, straight at the party. The chainmen go ahead with cudgels.
        move: {thring: hub, chain: far}
      - text: The envoys come to guard the last stretch, and cut down anyone with a mop.
        move: {envoys: thring}
      - text: The line closes. Each side sees only blank paper beyond it.
        move: {thring: gone, envoys: gone}
      gate:
        text: A dry red line crosses this way, from side to side.
        ways: Dig under it, lift the stones that it is drawn on, or find the ink remover.
      wandering:
      - Half a dog [threat 2] comes by, in good health, furious about the other half.
      - Three scouts [threat 2] of one army take the party for the other.
      - A leaking ink cart rolls across the path, drawing as it goes [harm 2 dodge].
      errands:
      - goal: Thring’s son
        lead: Two sets of footprints go in, from opposite sides.
        text: Thring’s son is courting a village girl <spot>, while her brothers [threat 2] close in. If he stands on the line, his father will look up, and agree to anything.
      - goal: the treaty map
        lead: A diplomatic bag lies open at the way in.
        text: The treaty map lies <spot>, with two sentries [threat 2 armour 1]. The line on it is plainly a wine stain. Shown that, both envoys will accept any border, to keep it quiet.
      ends:
      - If the village stays whole, the party has a bed in every house. If there is no border at all, the battle is on Tuesday.
      - If the line closes, anyone of the party on the wrong side of it has a long walk round the world.
    - titles: [The Village That Wasn’t, A Deliberate Mistake, Errata]
      shape: hunter
      opening: A mapmaker invented the hamlet of Little Fibbing, and it came true. Its people have fled here from Corrector Ueda, who rubs out errors for the second edition. She cannot be harmed, and erases anything that is not confirmed in writing. That includes the party.
      hook: A smudged man in a mayor’s chain asks whether you can see him. His village was a misprint, he says, and a woman is coming with an eraser. Prove that they exist, and you may have any estate that you can draw. He asks if you have papers yourselves.
      rule: Whatever is drawn here in pencil becomes real, until Ueda rubs it out. She always erases the newest error first.
      rulings:
      - A drawing takes a minute, matches the player’s sketch, and can be as big as a cart.
      - Drawn things cannot hurt her, or count as proof. The mayor has one pencil.
      tick: whenever Ueda runs out of drawings to erase
      solution:
      - The party runs from Ueda, sketching decoys, and finds the Fibbers at <at deep>.
      - They herd the villagers from hiding place to hiding place, while hunting for real paperwork.
      - They make their case, as she rubs out the furniture.
      showdown:
        begins: Ueda arrives, and asks for documents. She will read while she works.
        each-round: She erases the newest drawing. If there is none, she takes a stroke at one of the party, then five Fibbers. A hasty sketch takes one round.
        won: Keep her busy for the three rounds that she needs to check a receipt or an atlas. She asks its holder one hard question.
        lost: She erases the evidence, and goes to sharpen her eraser. The party has one step to find the other kind.
      pieces:
        ueda:
          who: Corrector Ueda
          at: hub
          look: A brisk woman in sleeve guards, with an eraser like a loaf.
          text: She is rubbing out a signpost <spot>.
          wants: accuracy
          manner: Asks everyone for a document with their name on it, and erases those without. She spares whatever an independent source confirms.
          threat: {rank: 5}
          special: One stroke removes a weapon, the next a limb [harm 3 dodge].
        mayor:
          who: Mayor Sic
          at: door
          look: A stout man, cross-hatched on one side.
          text: He hides <spot>.
          wants: to go on existing
          manner: Lends his pencil, explains it, and follows. He complains that the village was even taxed last year.
        folk:
          who: the Fibbers
          at: deep
          look: Thirty people in fine outline, with a few cows.
          text: They huddle <spot>.
          wants: not to be mistakes
          manner: Go where they are told, slowly. Water makes them run, in the bad sense.
        beast:
          who: the map monster
          at: far
          look: A sea serpent with a pig’s face, labelled HERE BE.
          text: It coils <spot>.
          wants: to be here
          manner: Came off the same map, and eats anyone real. It flees from Ueda, who would spend a whole step on it.
          threat: {rank: 4}
      uses:
      - A box of three pencils lies <nook>, under a badly drawn and very sharp dog [threat 2].
      - A blank white hole gapes <spot>, where something was erased. What touches it goes too [harm 3 dodge].
      - An inn’s guest book lies <nook>, with a pen. A name in it is documented.
      levers:
      - at: side
        text: The village’s tax demands lie <nook>. If the Treasury believes in Little Fibbing, Ueda cannot argue.
        snag: They count only with a receipt, and the tax [worth 2] is unpaid. The collector [threat 3] beside them takes no drawn money.
        rumour: The villagers stuffed some nasty letters away at <where>.
      - at: far
        text: A copyist is treed <spot> by the map monster. His pirated atlas shows Little Fibbing, and is an independent source.
        snag: He must swear to Ueda that he surveyed it himself. He lies badly, and needs coaching or a prompter.
        rumour: A man who steals maps was chased to <where>.
      secrets:
      - at: near
        text: A nearly transparent farmer sits <spot>. Little Fibbing was drawn on top of her real village, which comes back only if it is erased.
        out: As Ueda is about to yield, a faint farmer says that her own village lies under Little Fibbing. Ueda can confirm only one of them in that place.
        end: One village must be redrawn somewhere else, by the party. It will look exactly as they draw it.
        rumour: Somebody very faint has been shouting at <where>.
      steps:
      - text: Ueda goes to erase the map monster. It bolts, eating whoever is in its way.
        move: {ueda: far, beast: near}
      - text: Ueda works through the place, erasing the ground behind the party. The Fibbers scatter.
        move: {ueda: hub, folk: side}
      - text: Ueda finds the Fibbers, and starts on the cows. She erases anyone who stands between.
        move: {ueda: folk}
      - text: The edition is corrected. The party forgets whom it was helping.
        move: {folk: gone, mayor: gone, ueda: gone}
      gate:
        text: Ueda has erased this way. There is only white, for twenty feet [harm 3 dodge].
        ways: Draw a bridge and hurry, throw a real rope, or shade it back in from memory.
      wandering:
      - A compass rose [threat 2] bowls along, all points.
      - A puffing cherub from the map’s corner blows everyone one path along [harm 1 dodge].
      - Ueda’s assistant [threat 2] circles somebody in blue, marking them as the next error.
      errands:
      - goal: the old mapmaker
        lead: Pencil shavings lead in.
        text: The mapmaker hides <spot>, behind a drawn lion [threat 3]. He also invented the town where Ueda was born, and has the sketch. Shown it, she drops the whole matter.
      - goal: the bottle of ink
        lead: Blots lead in, each one solid.
        text: A bottle of indelible ink stands <spot>, amid a swarm of full stops [threat 2]. Anyone inked over can never be erased. There is enough for twenty of the thirty.
      ends:
      - If Little Fibbing is confirmed, the party gets the estate that they draw [worth 3], perspective and all.
      - If not, each finds a pencil in a pocket, and wonders why it is sad.
    - titles: [An Inch to the Mile, Reduced Circumstances, The Shrinking Estate]
      avoid: [catacombs, desert, fortress, glacier, mint, old-forest, sea-caves]
      shape: stop-the-foe
      opening: Baroness Okonjo is taxed by the acre, so she is redrawing her estates smaller with an enchanted pantograph. The shrinking has just reached here. The ground shrinks and the people do not, and her tenants have been locked in so that they cannot tell the assessor.
      hook: The milestones are getting closer together. A draughtsman the size of a doll waves from the top of one. The Baroness has his pantograph, he squeaks, and by tonight this place will be a tablecloth, with forty tenants in it. He will shorten any road for you, for life.
      rule: Brass rulers lie about here. Whatever is tapped with the inch end shrinks to a twelfth. The foot end restores it.
      rulings:
      - It works on anything up to cart size. The unwilling can dodge [harm 0 dodge].
      - A shrunk creature is rank 0. Things restored in a tight place burst it.
      tick: whenever something is restored to size
      solution:
      - The party borrows Pirlo’s ruler, and explores at two sizes.
      - They smuggle forty tenants from <at far> in a hat, past keepers with pockets full of dogs.
      - They storm the pantograph as the walls close in.
      showdown:
        begins: The Baroness sees them, and cranks as fast as she can. Any keepers who are left throw their mastiffs.
        each-round: She shrinks one person, and stamps on another [harm 2 dodge]. From the third round, everyone of full size is squeezed [harm 1 endure].
        won: Keep Pirlo at the machine for three rounds. Or make her hear the herald, or an offer, which takes two.
        lost: The party goes in the jar. A ruler is lying just outside the glass.
      pieces:
        foe:
          who: Baroness Okonjo
          at: deep
          look: A magnificent woman cranking a brass machine, beside a jar of tiny objectors.
          text: She works <spot>.
          wants: a smaller tax bill
          manner: Shrinks anyone who argues, and pops them in the jar. She reverses the machine at once if acres mean rank or profit.
          threat: {rank: 3, armour: 1}
          special: Her yardstick shrinks at ten feet [harm 1 dodge].
        keepers:
          who: the gamekeepers
          at: hub
          look: Four stooping men with rulers in their belts, and bulging pockets.
          text: They patrol <spot>.
          wants: no witnesses
          manner: Arrest strangers, and fight if resisted. They are bruised from the shrinking, and quit if shown a way to keep their jobs.
          threat: {rank: 2, number: 4, armour: 1}
          special: Each pocket holds a shrunk mastiff, to throw and restore [threat 2].
        pirlo:
          who: Draughtsman Pirlo
          at: door
          look: A man six inches high, dragging a ruler.
          text: He waves <spot>.
          wants: his pantograph
          manner: Explains the rulers, and asks to be restored. He can reverse the machine, given a minute beside it.
        folk:
          who: the tenants
          at: far
          look: Forty people in a pen meant for sheep, and getting tighter.
          text: They are wedged <spot>.
          wants: elbow room
          manner: Can be shrunk and carried in a hat. They know that the Baroness cares only for precedence.
      uses:
      - A toy-sized siege ram lies <nook>, with a toy ladder and a toy boat. All are real.
      - A mousehole opens <spot>. Inside are a ruby [worth 3] and a weasel, huge to the shrunk [threat 4].
      - A pebble is balanced <spot>, over a ruler on a spring. It is a boulder [harm 3 dodge].
      levers:
      - at: side
        text: A herald waits <spot>, seating the coronation by size of estate. The Baroness is now behind the dentist, and should be told.
        snag: He has been shrunk, and a cat [threat 2] has him. She hears him only at full size, with a fanfare.
        rumour: A man with a seating plan was last seen at <where>.
      - at: near
        text: A land agent’s coat and cheque book lie <nook>. Offered a high price by the acre, the Baroness would start enlarging.
        snag: She wants a deposit [worth 3], and overdoes it. Distances double until somebody takes the crank from her.
        rumour: A buyer fled from <where>, leaving his coat.
      secrets:
      - at: near
        text: A rent book lies <nook>. The tenants pay by the acre too, and the shrinking has wiped out their debts.
        out: As the machine is reversed, the tenants realise that their rents will come back. They beg the party to stop halfway, and leave them cramped and free.
        end: If the land is restored in full, so are the debts. If not, Pirlo refuses his reward, for the inaccuracy.
        rumour: Somebody did a sum at <where>, and cheered.
      steps:
      - text: Everything closes in by a third. The keepers go to tighten the pen.
        move: {keepers: far}
      - text: Paths narrow to a squeeze, and crush packs and ribs [harm 1 endure]. The keepers panic.
        move: {keepers: side}
      - text: The Baroness carries her machine towards the way out. Anyone of full size is crushed at each move [harm 2 endure].
        move: {foe: near}
      - text: The place shrinks to a tablecloth, with whatever has not got out.
        move: {foe: gone, folk: gone}
      gate:
        text: This way has shrunk to the size of a drainpipe, with a spider in it.
        ways: Shrink and fight the spider [threat 3], restore something inside to burst it, or dig.
      wandering:
      - A sparrow [threat 1] comes hunting. To the shrunk it is a monster [threat 4].
      - A shrunk bull is restored by accident, right behind the party [threat 3].
      - The tax assessor, four inches high, asks to be carried to the Baroness.
      errands:
      - goal: the missing acres
        lead: The way in smells of a great deal of hay.
        text: A jar stands <spot>, holding nine hundred acres and a storm [harm 2 endure]. Uncorked anywhere here, it sets the clock back two steps.
      - goal: the master drawing
        lead: A long strip of tracing paper leads in.
        text: The estate’s true plan lies <spot>, under a keeper’s spring gun [harm 2 dodge]. With it Pirlo can undo everything from where he stands. The assessor would pay for it [worth 3].
      ends:
      - If the shrinking stops, Pirlo makes any one road a mile long, for the party only. The rulers work nowhere else.
      - If not, the Baroness has the tablecloth framed, and does not look at it closely.
