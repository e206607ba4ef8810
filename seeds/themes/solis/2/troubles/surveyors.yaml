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
      avoid: [abbey, bathhouse, caravanserai, catacombs, fortress, glacier, glasshouse, hollow-tree, hulk, hunting-lodge, kilns, library, lighthouse, mint, mountain-pass, observatory, playhouse, saltmine, sea-caves]
      shape: two-factions
      opening: Commissioner Thring is ruling a border between the Blue and Green kingdoms, straight through whatever lies in its way. He has got this far. Next comes Headwoman Nasreen’s village, which it will split for ever. The kingdoms’ envoys want it finished tonight, or their armies will fight. It could still be bent.
      hook: A dotted red line runs between two sisters. By tonight it will be a solid border, says the elder, Nasreen, and they will never meet again. Every house in her village will shelter whoever turns that pen aside.
      rule: Nothing can cross a solid line of red ink, not even a blow or a shout, until it is mopped up.
      rulings:
      - Drawing a line or ring takes a round, and so does mopping one.
      - Splashed ink cuts [harm 2 dodge].
      - The border is still dotted, so anyone can cross it. Once Thring finishes it, no mop will shift it.
      tick: when anyone lays hands on Thring
      solution:
      - The party hears Nasreen at <at near> and the envoys at <at side>. Neither will yield.
      - They win over the midwife at <at far>, and read the survey at <at hub>.
      - They bargain for a bend, then fetch a child from abroad.
      showdown:
        begins: The party calls Nasreen and the envoys to Thring. He will draw any border that all three sign for.
        each-round: After each refused offer, an envoy slashes at the speaker, and Thring flicks ink at the party [harm 2 dodge], to hurry them.
        won: Get all three to sign. Nasreen can keep her village whole by giving up its pasture. The envoys agree once shown that those two shares are equal.
        lost: At the third refusal, Thring rules straight through the village. Nasreen never sees her sister again.
        after: Nasreen’s small son has chased a hen over the new border, to <at far>. Six guards [threat 2] are painting shut the last gap, at <at hub>. Get him home before they finish. He will not leave the hen.
      pieces:
        thring:
          who: Commissioner Thring
          at: deep
          look: A grey man on his knees, with a ruler and a dripping pen.
          text: He rules his line <spot>, never looking up.
          wants: to finish, and go home
          manner: Rings himself with ink if threatened. Only signatures move him. Killing him starts the war.
          threat: {rank: 3}
          special: A flick of his pen cuts [harm 2 dodge].
        chain:
          who: the chainmen
          at: hub
          look: Four soldiers, two in blue and two in green, carrying ink pots.
          text: They are shifting a sleeping pig <spot>, six inches into Blue.
          wants: a clear line
          manner: Thring’s helpers. They shove people off the line, and fight those who will not go.
          threat: {rank: 2, number: 4, armour: 1}
        folk:
          who: Nasreen’s villagers
          at: near
          look: A dozen people with mops, behind a tall, grey woman.
          text: They scrub at the line <spot>.
          wants: to stay one village
          manner: Explain the ink. Nasreen will part with no land, unless the midwife tells her to, or she is paid [worth 3].
          threat: {rank: 1, number: 12}
        envoys:
          who: the two envoys
          at: side
          look: A blue colonel and a green one, sharing a watch.
          text: They wait <spot>.
          wants: a border or a battle
          manner: Pay [worth 3] for keeping Thring alive. Each refuses any bend, unless shown that his king loses nothing.
          threat: {rank: 3, number: 2, armour: 2}
      uses:
      - A pot of red ink lies <nook>, enough for three rings.
      - A bull [threat 3] stands <spot>, inside a red ring, getting angrier.
      - A tax chest [worth 3] sits <spot>, in a ring with two adders [threat 2].
      levers:
      - at: far
        text: The midwife sits <spot>, among goats. If she asks, Nasreen will give up the village pasture.
        snag: Her goats graze there. She wants new grazing first, which either envoy would grant if flattered.
        rumour: Nasreen obeys only the midwife, at <where>.
      - at: hub
        text: The survey lies <nook>. It shows that village and pasture are the same size. Told so, Blue would take the whole village, and Green the pasture.
        snag: The chainmen guard it, but obey anyone in blue or green.
        rumour: The chainmen keep their measurements at <where>.
      secrets:
      - at: far
        text: A family hides <spot>, with burned hands. Nasreen’s brothers fired their house, and only the border would keep them safe.
        out: A burned family says that Nasreen’s brothers fired their house. Thring’s pen is still wet. Have him leave the brothers’ farm abroad, or keep the village whole?
        when: after
        end: If the brothers are cut off, Nasreen never forgives it. If not, there is another fire.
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
        text: A barrel of red ink has burst along this way. Wading through the splashes cuts like razors [harm 2 dodge].
        ways: Mop a path, lay planks, or soak it up with earth.
      wandering:
      - Half a dog [threat 2] comes by, in good health, furious about the other half.
      - Three scouts [threat 2] of one army take the party for the other.
      - A leaking ink cart rolls across the path, drawing as it goes [harm 2 dodge].
      errands:
      - goal: Thring’s son
        lead: Two sets of footprints go in, from opposite sides.
        text: Thring’s son is courting a village girl <spot>, while her uncles [threat 2] close in. If he stands on the line, his father will look up, and agree to anything.
      - goal: the treaty map
        lead: A diplomatic bag lies open at the way in.
        text: The treaty map lies <spot>, with two sentries [threat 2 armour 1]. The line on it is plainly a wine stain. Shown that, both envoys will accept any border, to keep it quiet.
      ends:
      - If the line bends, the party has a bed in every house.
      - If it closes straight, visiting next door means a walk round the world.
    - titles: [The Village That Wasn’t, A Deliberate Mistake, Errata]
      avoid: [bathhouse, glacier, glasshouse, marsh, mint, sea-caves, skerries, watermill]
      shape: hunter
      opening: A mapmaker invented the hamlet of Little Fibbing, and it came true. Its people, the Fibbers, have fled to this real place to hide from Corrector Ueda, who rubs out errors for the second edition. She cannot be harmed, and erases anything that is not confirmed in writing. That includes the party.
      hook: A smudged man in a mayor’s chain asks whether you can see him. His village was a misprint, he says, and a woman is coming with an eraser. Stop her, and you may have any estate that you can draw. He asks if you have papers yourselves.
      rule: Whatever is drawn here in pencil becomes real, and Ueda must spend her next action rubbing it out.
      rulings:
      - The player sketches it, which takes a round. It is at most cart-sized, and nothing can be drawn twice.
      - Walls, ladders and tools work. A drawn beast [threat 2] attacks whoever is nearest.
      - Drawn papers and money fool nobody. Ueda finds the party’s own papers out of date.
      tick: when Ueda erases part of somebody
      solution:
      - The party borrows the Mayor’s pencil, and gets past Ueda by sketching decoys.
      - They find the Fibbers at <at deep>, pay their tax, and question the copyist.
      - They draw her into a trap, then fight their own drawings.
      showdown:
        begins: The party picks a room, and prepares it. Ueda comes when a Fibber is put there as bait. The map monster follows, jealous.
        each-round: Ueda rubs out any new drawing, or else part of the nearest person. The monster bites whoever has the pencil.
        won: Make Ueda trap herself, as by rubbing out a drawn prop under a real weight. To be let go, she confirms the village.
        lost: Ueda erases the bait, the pencil and the hand that held it.
        after: Her rubbings gather at <at hub>, into one scribble [threat 4] made of everything that the party drew. It is scrawling over the Mayor. Water washes it out, but would do the same to him. Pull him clear first.
      pieces:
        ueda:
          who: Corrector Ueda
          at: hub
          look: A brisk woman in sleeve guards, with an eraser like a loaf.
          text: She is rubbing out a signpost <spot>.
          wants: accuracy
          manner: Asks everyone for papers, and erases those without. She ignores argument. Pinned under a weight, or down a hole, she cannot use her eraser.
          threat: {rank: 5}
          special: One stroke removes a weapon, the next a limb [harm 3 dodge].
        mayor:
          who: Mayor Sic
          at: door
          look: A stout man, cross-hatched on one side.
          text: He hides <spot>.
          wants: to go on existing
          manner: Lends his pencil, explains it, and follows. He complains that the village was even taxed.
        folk:
          who: the Fibbers
          at: deep
          look: Thirty people in fine outline, with a few cows.
          text: They huddle <spot>.
          wants: not to be mistakes
          manner: Go where they are told, slowly. Water would wash them away.
        beast:
          who: the map monster
          at: far
          look: A sea serpent with a pig’s face, labelled HERE BE.
          text: It coils <spot>.
          wants: to be here
          manner: Came off the same map. It ignores drawings, and eats anyone real.
          threat: {rank: 4}
      uses:
      - A spare pencil lies <nook>, under a badly drawn and very sharp dog [threat 2].
      - A blank white hole gapes <spot>, where something was erased. What touches it goes too [harm 3 dodge].
      - An inn’s guest book lies <nook>, with one blank line. Ueda spares whoever signs it.
      levers:
      - at: side
        text: The village’s tax demands lie <nook>. Shown a receipt for them, Ueda holds back her first stroke at each of the party.
        snag: The collector [threat 3] sits beside them. He wants real money [worth 2], or one of the Fibbers’ cows.
        rumour: The villagers stuffed some nasty letters away at <where>.
      - at: far
        text: A copyist is hiding <spot>. He worked for Ueda, and knows that she never checks what a drawing is holding up.
        snag: He talks only once the map monster has been led away.
        rumour: Ueda’s old copyist was chased to <where>.
      secrets:
      - at: near
        text: A nearly transparent farmer sits <spot>. Little Fibbing was drawn on top of her real village, which comes back only if it is erased.
        out: Ueda lifts her stamp. A faint farmer says that her own village lies under Little Fibbing. Only one can keep the site. Does the party choose hers, or the Mayor’s?
        when: after
        end: Whichever village loses the site must be redrawn elsewhere, by the party, and looks exactly as they draw it.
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
      avoid: [bathhouse, caravanserai, catacombs, desert, fortress, glacier, hulk, library, lighthouse, mint, mountain-pass, observatory, old-forest, playhouse, saltmine, sea-caves, skerries]
      shape: stop-the-foe
      opening: Baroness Okonjo owns this place, and is taxed by the acre. So she is shrinking it, with an enchanted drawing machine called a pantograph. The ground shrinks and the people do not. She has penned her tenants here, so that they cannot tell the assessor.
      hook: The milestones are getting closer together. A draughtsman the size of a doll waves from the top of one. The Baroness has his pantograph, he squeaks, and by tonight this place will be a tablecloth, with forty tenants in it. He will shorten any road for you, for life.
      rule: Whatever is tapped with the inch end of a brass ruler shrinks to a twelfth, and the foot end restores it.
      rulings:
      - The unwilling can dodge [harm 0 dodge]. A shrunk person can fight only vermin, but escapes the clock’s squeezing.
      - The Baroness and each gamekeeper have a ruler, and take a round to restore themselves.
      - Things restored in a tight place burst it. Nothing bigger than a cart is affected, such as the pantograph.
      tick: when anyone is put in the jar
      solution:
      - The party borrows Pirlo’s ruler, and passes the gamekeepers at one size or another.
      - They smuggle the tenants from <at far> in a sack, rescue the herald, and send the gamekeepers home.
      - They fight the Baroness, and face an enormous shrew.
      showdown:
        begins: When anyone nears the pantograph, the Baroness screams for her gamekeepers, and fights with one hand on the crank.
        each-round: She shrinks one person, and stamps on anyone small [harm 2 dodge]. The gamekeepers throw in one mastiff.
        won: Knock out the pantograph’s pin. It takes two shrunk people, deep in the gears [harm 1 dodge]. The machine runs backwards, and flings her off.
        lost: She snaps every ruler, so whoever is small stays small for life. Then she cranks on.
        after: The machine hiccups. A shrew at <at hub> grows as big as an elephant [threat 4], too big for rulers, and corners the tenants’ children. Kill it, or lure it under the pantograph while somebody cranks.
      pieces:
        foe:
          who: Baroness Okonjo
          at: deep
          look: A magnificent woman cranking a huge brass machine, beside a jar of tiny objectors.
          text: She works <spot>.
          wants: a smaller tax bill
          manner: Shrinks anyone who argues, and pops them in the jar. She cares only for profit and precedence.
          threat: {rank: 3, armour: 1}
          special: Her ruler reaches ten feet.
        keepers:
          who: the gamekeepers
          at: hub
          look: Four stooping men with rulers in their belts, and bulging pockets.
          text: They patrol <spot>.
          wants: no witnesses
          manner: Arrest strangers, and fight if resisted.
          threat: {rank: 2, number: 4, armour: 1}
          special: Each carries one shrunk mastiff [threat 2], to throw and restore.
        pirlo:
          who: Draughtsman Pirlo
          at: door
          look: A man six inches high, dragging a ruler.
          text: He waves <spot>.
          wants: his pantograph
          manner: Stays small for safety, and lends his ruler. He knows that pulling one pin reverses the machine, and that the jolt would crush any tenant still penned.
        folk:
          who: the tenants
          at: far
          look: Forty people in a pen meant for sheep, and getting tighter.
          text: They are wedged <spot>.
          wants: elbow room
          manner: Once shrunk, would all fit in a sack. They saw a cat take the herald.
      uses:
      - A toy-sized siege ram lies <nook>, with a toy ladder and a toy boat. All are real.
      - A mousehole opens <spot>. Inside are a ruby [worth 3] and a weasel, huge to the shrunk [threat 4].
      - A pebble hangs overhead <spot>. It is a shrunk boulder [harm 3 dodge], and a tripwire swings a ruler at it.
      levers:
      - at: side
        text: A herald is <spot>, seating the coronation by acreage. If he tells the Baroness that she now ranks below her dentist, she forgets to shrink anyone.
        snag: He has been shrunk, and a cat [threat 2] has him.
        rumour: A man with a seating plan was last seen at <where>.
      - at: near
        text: A land agent’s coat lies <nook>. Its wearer can give the gamekeepers the night off, and the Baroness then fights alone.
        snag: They expect their wages first [worth 2].
        rumour: The land agent fled from <where>, leaving his coat.
      secrets:
      - at: near
        text: A rent book lies <nook>. The tenants pay by the acre too, and the shrinking has wiped out their debts.
        out: The land is half restored, when the tenants realise that their rents are coming back too. Stop now, leaving them cramped and free, or finish, as Pirlo demands?
        when: after
        end: If the land is fully restored, so are the debts. If not, Pirlo withholds his reward, for inaccuracy.
        rumour: Somebody did a sum at <where>, and cheered.
      steps:
      - text: Everything closes in by a third. The gamekeepers go to tighten the pen.
        move: {keepers: far}
      - text: Paths narrow to a squeeze, and crush packs and ribs [harm 1 endure]. The gamekeepers bolt.
        move: {keepers: side}
      - text: The Baroness wheels her machine outward. Everyone of full size is squeezed [harm 2 endure].
        move: {foe: hub}
      - text: The place shrinks to a tablecloth, with whatever has not got out.
        move: {foe: gone, folk: gone}
      gate:
        text: This way has shrunk to the size of a drainpipe, with a spider in it.
        ways: Shrink and fight the spider [threat 3], restore something inside to burst it, or dig.
      wandering:
      - A sparrow comes hunting. It is a monster [threat 4] to the shrunk, and harmless to others.
      - A shrunk bull is restored by accident, right behind the party [threat 3].
      - The tax assessor, four inches high, asks to be carried to the Baroness.
      errands:
      - goal: the missing acres
        lead: The way in smells of a great deal of hay.
        text: A jar stands <spot>, holding nine hundred acres and a storm [harm 2 endure]. Uncorked anywhere here, it sets the clock back two steps.
      - goal: the master drawing
        lead: A long strip of tracing paper leads in.
        text: The estate’s true plan lies <spot>, under a spring gun [harm 2 dodge]. With it Pirlo can undo everything from where he stands. The assessor would pay for it [worth 3].
      ends:
      - If the shrinking stops, Pirlo makes any one road a mile long, for the party only. The rulers work nowhere else.
      - If not, the Baroness has the tablecloth framed, and does not look at it closely.
