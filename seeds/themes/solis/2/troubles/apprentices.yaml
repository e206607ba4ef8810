troubles:
  apprentices:
    about: A witch’s or wizard’s pupils, out of their depth.
    signs:
    - A broom sweeps endlessly <spot>. Its enchanter only learned how to start it.
    - The list of chores left <nook> ends with Touch Nothing, underlined twice.
    - Porridge is climbing out of a cauldron <spot>, and has nearly managed it.
    - Hidden <nook> is a spellbook, its most dangerous page stuck down with jam.
    - A toad sits <spot> in a postman’s cap, guarding the letters.
    - The magic circle <spot> has a gap, where someone’s sleeve rubbed it.
    - Three pointed hats are stowed <nook>, padded with newspaper to fit.
    - Somebody’s eyebrows hover <spot>, looking surprised.
    - A bottle waits <nook>, labelled Shrinking, or Possibly Shrieking.
    - "Written out a hundred times <spot>: I must not raise what I cannot lower."
    - A letter home lies <nook>, claiming that everything is going really well.
    - The witch’s cat sits <spot>, seeing everything and saving it up.
    - Half a teapot stands <spot>. The invisible half is very hot.
    - A snapped wand, mended with string, is tucked <nook>. It casts round corners.
    - Dirty dishes tower <spot>, under an illusion of clean dishes.
    - Hidden <nook> by someone homesick is a wax mother, which says There, There.
    spread:
    - The witch’s apprentices have always come here to get things wrong in private, and the stains have multiplied since the trouble with <foe>.
    - This place is strictly out of bounds to apprentices, so <want> knows it well, and so do all the others.
    - A spell meant for <foe> missed and landed here, and has left a smell of burnt sugar on everything, valuables included.
    - The witch keeps confiscated things here. With her away and <foe> loose, nobody has renewed the curse on the way in.
    - Purple footprints run from here to <want>, left by an apprentice who tasted a potion and had no time to cork the rest.
    - Herbs are gathered here for the witch. The last basket was dropped when the news came about <foe>, and has taken root.
    wandering:
    - A small apprentice, stuck upside down in midair, asks for a tow.
    - Buckets march past in search of something to fill.
    - A customer who came about a wart is now mostly wart, and wants redress.
    - One riderless broomstick noses your hand, hoping to be taken out.
    plots:
    - titles: [The Supply Witch, Straw for Brains, A Firm Hand]
      avoid: [glacier, mint]
      scale: place
      shape: place
      opening: A witch’s apprentices come here to practise. While she was away they made a straw copy of her, and woke it with the breath of Hodd, her gardener. This Straw Mistress carries out the witch’s idlest threats. Nobody on her register can leave until it is burned, and whoever fails today’s test will be baked.
      hook: A voice calls your names from a register, and you answer before you can stop yourselves. Now every road that you take leads back here. A slate and chalk appear in your hands. On the slate a child has scrawled, “Get rid of teacher before the test. She has an oven.”
      rule: Whoever breaks a chalked ban, in sight of the writing, becomes a newt until it is rubbed out.
      rulings:
      - A ban names one deliberate act, and binds its writer too. “No breathing” does nothing. Nothing binds the Mistress.
      - Enemies obey any ban that they have read. Shown suddenly, it catches one enemy who is already doing that thing.
      - Newts can talk and drag small things, and are fireproof.
      tick: whenever the Mistress is answered back
      solution:
      - The party finds Hodd at <at door>, and learns the chalk from Nyambura at <at near>.
      - They dodge the monitors at <at hub>, read the witch’s notes at <at far>, and learn fire-eating at <at side>.
      - They sit the Mistress’s test, then hunt her runaway cane.
      showdown:
        begins: When the party joins her class, the Mistress starts the test. “Show me something that I cannot do.” The monitors come to invigilate.
        each-round: One pupil performs. She does the same thing better, and canes them for showing off. The monitors attack anyone out of their place.
        won: Perform any feat with fire. She must outdo it, and she is straw.
        lost: If she outlasts everyone’s performance, the worst pupil is baked into gingerbread for life. The rest must sit the test again.
        after: Her cane [threat 3] hops off with the register, and corners the children at <at hub>. Bans bind it, and it cannot read them. Burn the register to end school.
      pieces:
        want:
          who: Nyambura
          at: near
          look: A tall girl with donkey’s ears, and a newt in her pocket.
          text: She stands <spot>, under a placard chalked “No whistling”.
          wants: the younger ones safe
          manner: The eldest apprentice. Explains the chalk, using the newt, who whistled. Knows where the witch’s notes and the banned textbook are. Avoids mentioning Hodd.
        monitors:
          who: the monitors
          at: hub
          look: Four man-sized gingerbread figures, with badges and sharpened rulers.
          text: They stand guard <spot>, by a blackboard chalked “No drawing weapons”.
          wants: to see a signed pass
          manner: They attack anyone without a pass, and drag the fallen to the oven at <at far>. Any note signed “The Witch” fools them once.
          threat: {rank: 3, number: 4}
          special: They rub out the party’s bans first. A full bucket of water destroys one.
        foe:
          who: the Straw Mistress
          at: deep
          look: A scarecrow in black silk, flexing a cane. Six children trail her.
          text: She paces <spot>, while her class recites poisons alphabetically.
          wants: somebody to make an example of
          manner: Canes whoever answers back, or says that she is straw. Dodges thrown flames, and weapons pass through her. Cannot bear to be outdone.
          threat: {rank: 4}
          special: Her cane turns one limb to useless gingerbread [harm 0 resist], until she is destroyed.
      uses:
      - A jar of sweets stands <spot>, chalked “No touching”. Inside are three newts, a postman’s cap and a purse [worth 2].
      - A starving heron [threat 2] stalks <spot>, beside a slate chalked “No talking”. It swallows newts whole.
      - A wet sponge on elastic lies <nook>. It wipes out any chalk within thirty feet, and comes back.
      levers:
      - at: far
        text: An iron field oven roars <spot>. Inside, in an iron tube, are the witch’s notes. “Straw copies will imitate anything. Keep mine out of the kitchen.”
        snag: The fire kills [harm 3 endure], so send in a newt, or fish for the tube.
        rumour: Teacher found a page about herself, and had it sent to <where> for burning.
      - at: side
        text: A fire-eater’s textbook lies <nook>. Whoever practises from it here can eat fire unharmed.
        snag: The first try burns [harm 2 endure], and the smoke brings the monitors.
        rumour: The apprentices hid one textbook at <where>, for fear of what might catch.
      secrets:
      - at: door
        text: Hodd the gardener lies <spot>, blue-lipped under six small blankets. He dies tonight unless somebody carries his breath back from the Mistress.
        out: Hodd’s breath drifts out of the straw. Whoever carries it back to him cannot speak for a year. Will one of the party, or Nyambura, who would lose her apprenticeship?
        when: after
        end: Given his breath, Hodd lives, and talks enough for two. If Nyambura carried it, she never becomes a witch.
        rumour: The gardener has not been seen lately, and blankets are going to <where>.
      steps:
      - text: A handbell rings. The monitors come for Nyambura, and demand passes of everyone that they meet on the way.
        move: {monitors: want}
      - text: The monitors march Nyambura to the oven, and make her grease a tray of her own length.
        move: {monitors: far, want: far}
      - text: The Mistress brings her class to the oven for the test. A flying slipper thrashes each truant once, the party included [harm 2 dodge].
        move: {foe: far}
      - text: Nyambura comes bottom, and is baked into gingerbread. There will be another test tomorrow, and every day.
        move: {want: gone}
      gate:
        text: A blackboard hangs high over this way, chalked “No walking”. A newt in spectacles sits beneath it.
        ways: Hop, crawl or dance through, throw something wet at the writing, or go on as newts.
      wandering:
      - A stray gingerbread monitor [threat 3] confiscates somebody’s chalk, and goes for the hand as well.
      - A flock of spelling books [threat 1] pecks whoever cannot spell “necessary”.
      - A newt with a satchel begs a lift. He will forge passes for anyone who keeps him damp.
      errands:
      - goal: the witch’s spare signature
        lead: Inky footprints, very small, go in and come out faster.
        text: The witch’s quill is caged <spot>, and stabs at eyes [threat 2]. Once gripped, it signs anything in her name. The monitors obey whatever it signs, and the Mistress must stop to read it.
      - goal: the answers to the test
        lead: An arrow is chalked beside it, with the word “cribs”.
        text: The answers are sewn into a toad-skin book <nook>, which bites [harm 2 dodge]. Every one says, “Teacher goes next.” Whoever recites that is made head pupil, and is never caned.
      ends:
      - If the Mistress and her register are destroyed, the roads lead away again. The apprentices hand over three nearly reliable potions [worth 3].
      - If she lasts, the party stays in school until the witch returns next month. Their chalk works nowhere else.
    - titles: [The One Who Attends Births, First Night Alone, Hold the Lamp Steady]
      scale: place
      shape: hunter
      opening: A traveller, Zofka, has given birth early in this, the nearest shelter, and cannot be moved. The witch is away, so her apprentice Torunn attends. Now the Other Midwife, who steals newborns, has come with her changelings and storks. She cannot be killed, only kept off until cockcrow.
      hook: A new father runs out, names you godparents, and hands you a note from the witch’s apprentice, which he cannot read. “Something has come for the baby, and I can’t leave the mother. Find us, and keep it off until cockcrow. Bring things to spill. It has to count them.”
      rule: The Other Midwife and her changelings must stop to count anything spilled in front of them.
      rulings:
      - A handful of coins, buttons or the like holds them for one round. They keep it, and each kind works once.
      - Sand, flour and water count as one, and hold nobody.
      - A blow or a pinch breaks the count.
      tick: if anyone strikes the Other Midwife
      solution:
      - The party meets the shepherd at <at door>, fills its pockets, and runs the changelings’ gauntlet at <at hub>.
      - Torunn, at <at deep>, sends them past the Other Midwife to name a turnip and spill the poppy seed.
      - They stand siege round the baby, then race to save its mother.
      showdown:
        begins: When the party stands guard at <at deep>, or at the third step, the Other Midwife comes for the baby. Cockcrow is five rounds away.
        each-round: She touches whoever is in her way, unless counting something new. The changelings bite. Two storks [threat 3], who cannot count, stab at anyone spilling things.
        won: Keep her from the baby until cockcrow, when she must go. Each round, somebody must block her or make her count.
        lost: Left unhindered for a round, she stops Torunn’s heart, and swaps the baby for a changeling.
        after: Zofka starts to bleed. Torunn’s bag would save her, but another stork [threat 3] is nesting on it at <at hub>. Fetch it before resting.
      pieces:
        want:
          who: Torunn
          at: deep
          look: A girl of fifteen, sleeves rolled, being calm as hard as she can.
          text: She kneels <spot>, tending Zofka, who has the baby in her arms.
          wants: to lose neither patient
          manner: Knows where the turnip and poppy seed are, and their use. Gives the party the baby’s shawl. Will not leave Zofka, or part her from the baby.
        foe:
          who: the Other Midwife
          at: far
          look: A stooping woman in a spotless apron. Her fingers reach her shins.
          text: She washes her hands <spot>, one joint at a time.
          wants: tonight’s baby
          manner: Asks everyone politely where the baby is, and touches whoever lies or bars her way. Told the truth, she thanks them, and finishes washing. Never bargains before cockcrow.
          threat: {rank: 5}
          special: Her touch stops the heart [harm 3 endure].
        changelings:
          who: the changelings
          at: hub
          look: Six toddlers in christening gowns, with old men’s faces and many teeth.
          text: They sit <spot>, holding up their arms to be carried.
          wants: a cradle each
          manner: They bite whoever picks them up or tries to pass, and snatch any bundle to inspect it. A lullaby makes them weep and talk, but never leave.
          threat: {rank: 2, number: 6}
          special: They climb a victim, and cover the eyes.
      uses:
      - A pearl necklace [worth 3] lies <nook>. Its string would break at a tug, and spill ninety pearls.
      - An ants’ nest heaves <spot>. Scooped up [harm 1 endure] and spilled, the ants keep moving, and hold one changeling for good.
      - A stray changeling [threat 2] squats <spot>, counting a burst pillow’s feathers. It attacks anyone who stirs them by hurrying past.
      levers:
      - at: side
        text: A turnip carved like a baby lies <nook>. Given blood [harm 1 endure] and a name, it cries, and keeps the changelings here all night.
        snag: It must wear the baby’s shawl, which Torunn has. The changelings come at its first cry, and bite whoever is there.
        rumour: Torunn was carving a turnip at <where>, until the baby interrupted.
      - at: near
        text: A sack of poppy seed stands <spot>. Spilled here, it delays the Other Midwife, so that the siege is two rounds shorter.
        snag: She must be lured here, as by imitating a baby. The dust puts anyone unmasked to sleep [harm 0 endure].
        rumour: Torunn left a sack at <where> that must never be used for cake.
      secrets:
      - at: door
        text: A shepherd waits <spot> for Torunn, with two cradles. He knows that the Other Midwife, when cheated, calls at the next birth. His wife is due tomorrow.
        out: At cockcrow, the Other Midwife remarks that the shepherd’s twins will do tomorrow. She would leave the district for ten years of the party’s lives, shared out. Do they pay, or refuse?
        when: after
        end: If the party pays, they go greyer, and no cradle here is robbed again. If not, tomorrow the shepherd begs them to do it all again.
        rumour: A shepherd has come to <where>, carrying two cradles and looking sick.
      steps:
      - text: The baby wails, and every flame leans towards it. The Other Midwife dries her hands and sets out, humming.
        move: {foe: hub}
      - text: The changelings hunt down the party, to cut open their purses and pockets. Then they carry whatever might be spilled to <at near>.
        move: {changelings: near}
      - text: The Other Midwife reaches Zofka, and calls her changelings. Torunn spills her pins, then her pills, then her beads, and screams for the godparents.
        move: {foe: deep, changelings: deep}
      - text: Unless something holds her, the Other Midwife stops Torunn’s heart and takes the baby. She leaves one changeling in its place, and goes.
        move: {want: gone, foe: gone, changelings: gone}
      gate:
        text: Wet swaddling bands are strung across this way. They wrap and squeeze whoever touches them [harm 2 dodge].
        ways: Give them a pack to swaddle, dry them stiff with a flame, or sing them slack.
      wandering:
      - One of the Other Midwife’s storks [threat 3] stabs at any pack big enough to hold a baby.
      - Two more changelings [threat 2] cry like a newborn, and ambush whoever comes to look.
      - The father runs past with towels and a bag of dried peas. He cannot see the danger, or be told.
      errands:
      - goal: the witch’s cockerel
        lead: A red tail feather lies beside it, among a fox’s tracks.
        text: The witch’s cockerel is cornered <spot> by a fox as big as a calf [threat 3]. Shown a bright light, he crows at any hour. That sends the changelings home, though their mistress only checks her watch.
      - goal: the witch’s endless salt cellar
        lead: A thin line of salt leads in, and the changelings’ footprints go round it.
        text: A salt cellar that never empties lies <nook>, under a drift of salt that slides and smothers [harm 2 dodge]. Its grains are all different, so it serves as well as the poppy seed.
      ends:
      - If the baby is kept, it is given all the party’s names. Torunn will come whenever they call, for life.
      - If it is taken, Zofka raises the changeling and loves it. Next year the stolen child is seen, in a christening gown, with many teeth.
    - titles: [Better as a Bear, The Borrowed Pelt, Big at Last]
      avoid: [abbey, bathhouse, caravanserai, catacombs, desert, library, lighthouse, mint, observatory, playhouse]
      shape: escort
      opening: Kelechi, the witch’s smallest apprentice, was bullied until he used her jam to swap bodies with a bear, and ran away here. He refuses to change back, and tonight the spell sets for good. Prefect Yamilet has followed, leading the bear in his body. Somebody must coax him to her, past trappers who want his pelt.
      hook: A bear went through your camp last night. It took your money box, and left three pots of jam and a note saying Sorry. Now a girl’s voice is calling from somewhere ahead. “Don’t eat that! And don’t hurt him, he’s nine! Just bring him to me!”
      rule: Two creatures that share a pot of the witch’s jam swap bodies.
      rulings:
      - A pot does one swap. Smearing an unwilling mouth needs a successful attack.
      - Strength and wounds stay with the body. A swapped enemy is still an enemy.
      - Kelechi cast the spell, and cannot be swapped against his will.
      tick: whenever Kelechi is hurt or ordered about
      solution:
      - Yamilet, at <at door>, explains the jam. The party tries it out, and meets the trappers at <at hub>.
      - They win over Kelechi, at <at deep>, with his bully and his mother’s parcel.
      - They run a bear through the trappers’ ambushes, then deal with Dacre.
      showdown:
        begins: When Kelechi sets out with the party, a horn sounds. The trappers have laid three ambushes on the way out.
        each-round: "Play one ambush: a dropped net [harm 0 dodge], a baited snare [harm 2 dodge], then braced spears [harm 3 dodge]. Each time, Kelechi panics and swats the nearest friend."
        won: Get him to Yamilet, at <at door>. One spoonful each, and he is a boy again.
        lost: If two ambushes catch Kelechi, the trappers kill him. Yamilet is left with a boy who eats ants.
        after: Dacre steals the scrapings, and swaps with the trappers’ mastiff [threat 3]. He holds <at hub>, guarding the pot and enjoying his teeth. His body runs barking to <at far>. Reunite them. One more swap is left.
      pieces:
        want:
          who: Prefect Yamilet
          at: door
          look: A scratched girl, towing a small boy on a rope. He eats ants.
          text: She sits <spot>, rehearsing what to tell the witch.
          wants: everyone the right shape by morning
          manner: The boy on her rope is the bear, who refuses to budge. Yamilet explains the jam, keeps one pot for Kelechi, and knows where Dacre and the parcel are.
        trappers:
          who: the trappers
          at: hub
          look: Four fur-clad women with boar spears, and a skinning frame.
          text: They are laying out chains <spot>.
          wants: the bounty on a cattle-killing bear
          manner: They have heard the enchanted-child story before, and a talking bear only raises the price. They let people pass inward, but attack any bear and whoever defends it.
          threat: {rank: 3, number: 4, armour: 1}
          special: Whoever charges them runs onto braced spears [harm 3 dodge].
        foe:
          who: Little Kelechi
          at: deep
          look: An enormous brown bear, with a very small satchel round its neck.
          text: He plays shop <spot>, with the party’s money box.
          wants: never to be small again
          manner: Can still talk. Swats anyone who is bossy or laughs. Follows the party for a good reason to be nine again, such as his mother’s parcel.
          threat: {rank: 4, armour: 1}
          special: His hug breaks ribs, even when he means it kindly.
      uses:
      - A tame magpie sits <spot>, beside a full pot of the witch’s jam. It will eat anything offered.
      - A wolverine [threat 3] is caged <spot>, with a half-eaten pot of jam. Whoever finishes it swaps with the beast.
      - A tortoise plods <spot>, swearing. It is a pedlar, whose body hibernates beside it. He offers his stock [worth 2] for jam.
      levers:
      - at: side
        text: Dacre, the apprentice who bullied Kelechi, hides <spot>, up a stepladder. Once he has apologised, Kelechi swats nobody.
        snag: He is terrified, and not sorry. Swap him into something small for a while, or take the first swat for him.
        rumour: A big lad at <where> has suddenly become very interested in heights.
      - at: far
        text: A parcel from Kelechi’s mother lies <spot>, where Dacre threw it. It holds a boy-sized jersey, which Kelechi would change back to wear.
        snag: The trappers have ringed it with bear traps [harm 3 dodge]. Spring them noisily, fish for it, or go as something light.
        rumour: The smallest apprentice never gets any post, though a parcel was seen at <where>.
      secrets:
      - at: near
        text: Drawn <spot>, in jam, are a bear full of spears and a smiling boy. The bear drew it earlier. She feels safe as a child.
        out: Back in her fur, the bear says the one word that she has learned, which is “Please”. Does the party buy off her bounty [worth 3], or leave her to the hunt?
        when: after
        end: If the bear is left, she is a rug by spring. If the party pays, honey appears at their camps for years.
        rumour: A child has been finger-painting at <where>, and growling happily.
      steps:
      - text: Kelechi smells food and goes foraging. His roar still ends in something like a giggle.
        move: {foe: far}
      - text: The trappers follow his tracks, and wound him. They loose a mastiff [threat 3] on the party, to keep them out of it.
        move: {trappers: far}
      - text: Kelechi bolts back to his den, unless somebody is holding his paw. He has few words left, and mauls whoever comes without a gift.
        move: {foe: deep}
      - text: The spell sets, and the trappers kill an ordinary bear. Yamilet starts teaching the other one to use a spoon.
        move: {trappers: deep, foe: gone}
      gate:
        text: The trappers have hung a spiked log over this way, on a tripwire [harm 3 dodge].
        ways: Trip it from a distance, lash it fast, or send something small ahead to gnaw the wire.
      wandering:
      - A he-bear [threat 4] has come courting, and charges anyone who smells of jam.
      - Two goats in the bodies of woodcutters [threat 2] lower their heads and run at the party.
      - A wasp tastes one of the party’s pots, and follows it about. The next taster will be a wasp.
      errands:
      - goal: the witch’s preserving pan
        lead: Sticky paw prints come out, and wasps go in.
        text: The witch’s preserving pan stands <spot>, holding enough jam for four pots. A swarm of wasps [threat 2] has been at it, and they are all very confused about who is who. Smoke calms them.
      - goal: the real cattle-killer
        lead: A cow’s bell lies beside it, bitten flat by no bear.
        text: A huge grey wolf [threat 4] sleeps <spot>, among cattle bones. Shown its body, alive or dead, the trappers take that for the bounty, and leave all bears alone.
      ends:
      - If Kelechi changes back, he returns the money box, and Yamilet adds the witch’s seven-league slippers [worth 3]. Nobody bullies him. He still growls.
      - If the spell sets, the boy is lost. The witch comes home, counts heads, and asks who was the nearest adult.
