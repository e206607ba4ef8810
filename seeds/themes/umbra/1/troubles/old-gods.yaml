troubles:
  old-gods:
    about: Powers older than the church, and what they are owed.
    signs:
    - A corn doll is tied <spot>, with real hair.
    - Milk has been poured <spot>, into a worn cup mark.
    - A face of leaves is carved <nook>, and freshly oiled.
    - A horse’s skull is set <spot>, on a pole.
    - Rags are knotted <spot>, hundreds of them.
    - A bent sword lies <nook>, given and not lost.
    - A saint’s image <spot> has been given antlers.
    - Honey cakes are laid <spot>, and no ant touches them.
    - A spiral is pecked <spot>, and red in the groove.
    - A ring of ash lies <spot>, nine paces round.
    - A bronze bell is buried <nook>, mouth upward.
    - Barley is sprouting <spot>, out of season.
    - A priest’s stole lies <nook>, cut to ribbons.
    - Three stones are piled <spot>. There were two before.
    - A garland lies <spot>, sized for a child.
    spread:
    - Offerings were brought here before they were brought anywhere else.
    - The church tried to build here three times.
    - Those who were chosen spent their last night here.
    - The old people still uncover their heads as they pass.
    - A bishop had something carried here and buried, face down.
    - The procession used to end here, and only some walked back.
    plots:
    - titles: [The Corn King, Seven Fat Years, He Must Go Willing]
      avoid: [crypt, gaol, lead-mine, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: escort
      opening: For seven years Aldric has been the Corn King, and had the best of everything. Tonight the Reapers come to cut him down, as he agreed. He has changed his mind, for he has a daughter now. If he can set his crown on the old stone here, the bargain ends.
      hook: A well-fed man with a crown of barley grown into his scalp catches hold of your stirrup. He made a promise at eighteen, he says, when he had nothing to live for. He offers seven years’ gifts. Behind him, in the still air, the corn is parting.
      rule: Corn springs up wherever Aldric’s blood falls, head high within a round. The Reapers must cut every standing stalk before they go on.
      rulings:
      - A patch holds them for a minute, hides anyone, and breaks any fall. It costs him a wound.
      - He can bear four wounds. Grain that is sown in his footprints does as well.
      tick: whenever Aldric bleeds
      solution:
      - The party takes Aldric in from <at door>, sowing corn behind them.
      - They get him past his own neighbours, at <at hub>, with the scythes always audible.
      - They cut the crown from his head, at the stone at <at deep>.
      showdown:
        begins: Aldric kneels at the stone. The Reapers come in line abreast, and any villagers with them.
        each-round: The Reapers mow ten feet nearer, from thirty, unless there is corn to cut. Villagers drag at whoever holds the knife.
        won: Cutting the crown free takes four rounds, or two with the bronze sickle. Each round of cutting spills blood enough for one patch.
        lost: They take his legs, and draw back to whet their blades. He can be carried to the stone for one more try.
      pieces:
        king:
          who: Aldric
          at: door
          look: A stout young man, with barley sprouting from his brow.
          text: He waits <spot>, listening.
          wants: to see her grow up
          manner: Explains the corn, and does as he is told. He is soft, and must rest after each run.
          threat: {rank: 1}
        reapers:
          who: the Reapers
          at: far
          look: Three tall women of plaited straw, with scythes.
          text: They whet their blades <spot>.
          wants: the harvest
          manner: Walk towards Aldric, and cut whatever stands between. Burned, they are back by the next step.
          threat: {rank: 5, number: 3}
          special: A scythe takes the legs [harm 3 dodge].
        folk:
          who: the harvest men
          at: hub
          look: Six labourers with flails, and ribbons in their hats.
          text: They stand abreast <spot>.
          wants: what they paid for
          manner: Went hungry to feed him, and mean to hold him for the Reapers. They give way to anyone who promises them bread for winter.
          threat: {rank: 2, number: 6}
      things:
      - at: deep
        text: The old stone stands <spot>, with a hollow in its top, the size of a head.
        rumour: The first king was crowned at <where>.
      uses:
      - A peck of seed barley lies <nook>, enough for three patches.
      - A deep pit opens <spot>, with old kings’ gold [worth 3] at the bottom [harm 2 dodge]. Corn would cushion the jump.
      - A boar [threat 3] roots <spot>. It charges into any standing corn, and whatever is there.
      levers:
      - at: side
        text: A bronze sickle lies <spot>, in the hand of the first king. It cuts the crown cleanly.
        snag: He rises [threat 3], and fights anyone but a Corn King. Aldric must take it himself.
        rumour: The oldest of the kings lies at <where>.
      - at: near
        text: A straw man stands <spot>, of Aldric’s size. With his coat and some of his blood, it would draw the Reapers for a whole step.
        snag: It costs him two wounds. The harvest men know the difference, and shout.
        rumour: The children made a straw king, and left it at <where>.
      secrets:
      - at: side
        text: Tally sticks lie <nook>, from before the bargain. One child in three died each winter.
        out: With the crown loose, the eldest Reaper speaks. Without a king, the fields go back to what they were. She would take another head, for another seven years.
        end: If nobody wears the crown, the village starves or scatters. Whoever does has seven years.
        rumour: The bad years are counted at <where>.
      steps:
      - text: The Reapers begin to walk, and come to where Aldric is.
        move: {reapers: king}
      - text: The harvest men fire the stubble behind the party [harm 2 dodge], and run to guard the stone.
        move: {folk: deep}
      - text: Aldric’s feet begin to root. He must be dragged, and each path costs him a wound.
      - text: He is cut down, and threshed. The harvest is the heaviest in memory.
        move: {king: gone, reapers: gone}
      gate:
        text: Scythe blades are set upright all across this way [harm 2 dodge].
        ways: Grow corn to lift them, lay boards, or let the Reapers clear it.
      wandering:
      - A dead king [threat 2] crawls after Aldric, on stumps, to hold him.
      - Rooks [threat 1] come down to tear at the crown.
      - Aldric’s wife arrives with the baby, and will not be sent back.
      errands:
      - goal: the bargain’s words
        lead: Ears of stone barley are carved at the way in.
        text: A slab lies <spot>, under a swarm of wasps [threat 2]. It says that the king must go willing. If it is read to them, the Reapers stop for two rounds.
      - goal: the lord’s granary
        lead: A cart track leads in, overgrown.
        text: Forty sealed jars of grain stand <spot>, in choking air [harm 2 endure]. They would feed the village for two winters, and the harvest men would stand aside.
      ends:
      - If the crown is left on the stone, Aldric is bald, scarred and alive. He hands over his gifts [worth 3].
      - If he dies, his daughter is told that he was glad to.
    - titles: [The Head in the Well, Three Wishes of Water, What She Is Owed]
      avoid: [fen, sewer, sunken-temple, wreck]
      shape: heist
      opening: A stone head that kept a spring sweet has been stolen by an antiquary, and crated here for shipping. Every well in the parish has turned to blood. The head is calling water to itself, and the antiquary’s guards are beginning to drown in their sleep.
      hook: The village pump runs red, and the cattle are dying. The well-keeper says that a gentleman took Her away in a box. She must be back in Her spring by moonrise. He offers the offerings of three hundred years.
      rule: Water runs towards the stone head, even uphill. Whoever it faces, uncovered, begins to drown [harm 2 endure].
      rulings:
      - Any spilled water shows the way to it.
      - It takes two to carry, and can be aimed. Covered, it only weeps.
      tick: whenever the head drowns someone
      solution:
      - The party follows trickles of water, and scouts the guards at <at hub>.
      - They get the crate away from the antiquary, at <at deep>.
      - They carry it out, with all the water in the place coming after them.
      showdown:
        begins: As the head moves, a wall of water gathers behind it. Doctor Sayer shouts for his guards.
        each-round: The bearers cross one path. The guards shoot at them. Anyone who stops for a round is hit by the water [harm 2 endure].
        won: Carry it through <at door>. Turning the face on pursuers drops one in each round. The hymn holds the water back for two.
        lost: The wave scatters everyone, and leaves the head at <at hub>, face up, in ten feet of water.
      pieces:
        sayer:
          who: Doctor Sayer
          at: deep
          look: A scholar with blue lips, wringing out his sleeves.
          text: He sketches <spot>, beside a dripping crate.
          wants: his name on it
          manner: Denies that anything is wrong. He shows the head to fellow scholars, and leaves it only for a greater find.
          threat: {rank: 2}
          special: If cornered, he opens the crate towards his attacker.
        guards:
          who: the hired guards
          at: hub
          look: Five men with wet coughs, afraid to lie down.
          text: They stand <spot>, ankle deep.
          wants: to be paid and gone
          manner: Shoot thieves. They would desert for their wages [worth 2], or for a cure.
          threat: {rank: 2, number: 5, armour: 1}
        drowned:
          who: the two who slept
          at: near
          look: Two swollen men, with water running from their mouths.
          text: They stand <spot>, facing inward.
          wants: to serve Her
          manner: Attack anyone who handles the head roughly, or has taken from a well without thanks. They help those who sing Her hymn.
          threat: {rank: 3, number: 2}
          special: Their kiss fills the lungs [harm 2 endure].
      uses:
      - A handcart and a tarpaulin stand <spot>.
      - A flooded pit lies <spot>, with silver [worth 3] at the bottom. It empties when the head passes.
      - Sayer’s mastiff [threat 3] is chained <spot>, mad with thirst, beside water that runs away from it.
      levers:
      - at: side
        text: The well-keeper’s wife is tied up <spot>. She knows the hymn that quiets the head.
        snag: Her throat is too dry to sing, and every drop here runs away. She needs wine, milk or blood.
        rumour: An old woman followed the cart, as far as <where>.
      - at: far
        text: A second stone head lies <spot>, a plain gargoyle. Sayer would come to see it, or could be left with it in the crate.
        snag: It is under a leaning slab [harm 2 dodge]. The false crate must be made to drip.
        rumour: The doctor has not yet dug at <where>.
      secrets:
      - at: side
        text: Sayer’s notes lie <nook>. He dredged nineteen infants’ skulls from the spring. One was not a year old.
        out: At the way out, Sayer gasps that the village gives Her a baby in every dry year. The well-keeper does not deny it. The head could be smashed instead.
        end: If She is smashed, the village must dig a deep well or leave. If She goes home, next summer is dry.
        rumour: The doctor keeps a box of small things at <where>.
      steps:
      - text: The two who slept walk to the head, and drown whoever is in their way.
        move: {drowned: deep}
      - text: The water is waist deep everywhere. The guards retreat to the entrance, and shoot at shadows.
        move: {guards: door}
      - text: Sayer drags the crate outward by himself, with the lid off.
        move: {sayer: hub}
      - text: The moon rises. Every spring for ten miles comes here at once.
        move: {sayer: gone, guards: gone}
      gate:
        text: A stream runs across this way, along the ground and then straight up [harm 2 endure].
        ways: Rope across, dam it for a moment, or bring the head and let it follow.
      wandering:
      - Eels [threat 1] pour overland, towards Her.
      - A guard [threat 2] stumbles up, drowning, and clutches at the nearest person.
      - Every waterskin bursts, and its contents crawl away.
      errands:
      - goal: Her veil
        lead: A wet thread leads in.
        text: A linen veil lies <spot>, in a pool with a pike [threat 3]. While it covers the head, no water follows.
      - goal: the bearers’ poles
        lead: Two grooves run in, side by side.
        text: Her old litter stands <spot>, on a rotten floor [harm 2 dodge]. With it the bearers can run, and the drowned clear their way.
      ends:
      - If She is returned, the wells run clear by morning. The offerings [worth 3] are bent pins, and wedding gold.
      - If not, there is a lake here, and no village.
    - titles: [The Antlered One, First Blood of the Year, Run]
      avoid: [barrow, crypt, gaol, lead-mine, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: stop-the-foe
      opening: Lord Harl put on an antlered mask that he dug from a mound, and it will not come off. Each night he hunts his own tenants here, and each kill lets more of the god in. Tonight’s is the ninth and last. His wife has put herself among the quarry.
      hook: A steward in fine livery kneels to you in the mud. His master has turned six people loose in there, to be run down, and her ladyship has gone in with them. Stop him, he says. Alive if you can.
      rule: Whoever runs here begins to turn into a deer, and is hunted. Whoever stands their ground is a person, and the hounds will not touch them.
      rulings:
      - A runner is twice as fast, and cannot use their hands for a minute.
      - Harl’s horn makes all who hear it run [harm 0 resist]. It works on his huntsmen too.
      tick: whenever the horn is blown
      solution:
      - The party finds the quarry at <at far>, and teaches them to stand.
      - They break up the hunt, by making its huntsmen run, and its hounds turn on them.
      - They wait for Harl, and do not move.
      showdown:
        begins: Harl comes at a walk, with the hounds about him, and raises the horn.
        each-round: He blows, or spears one person. The hounds pull down anyone who ran. The quarry bolt, unless someone holds their hands.
        won: Kill him, or hold him for three rounds and saw through the antlers. If he is made to run, his own hounds bring him down.
        lost: He takes one life, and withdraws to <at deep> to feed. The mask can still be cut off while he does.
      pieces:
        harl:
          who: Lord Harl
          at: deep
          look: A tall man in a bone mask. The antlers are in velvet, and warm.
          text: He stands <spot>, scenting the air.
          wants: the ninth
          manner: Does not speak. He gives everyone a count of twenty. He falters for a round when his wife says his name.
          threat: {rank: 4, armour: 1}
          special: His spear goes through shields [harm 3 dodge].
        hunt:
          who: the huntsmen
          at: hub
          look: Four frightened men, holding back six white hounds [threat 2].
          text: They wait <spot>.
          wants: not to be the quarry
          manner: Drive people towards Harl, with whips and fire. They change sides if he is seen to bleed.
          threat: {rank: 2, number: 4}
        quarry:
          who: Lady Isaude’s people
          at: far
          look: Six people with torn feet, and a lady with a dappled neck.
          text: They crouch <spot>.
          wants: dawn
          manner: Isaude has seen that the hounds passed a man who fainted. She will stand anywhere that she is asked to.
      uses:
      - A lump of beeswax lies <nook>, enough to stop four pairs of ears.
      - A ravine opens <spot>, too wide for a person to jump [harm 2 dodge]. A dead hunter’s gold horn [worth 3] lies beyond.
      - A wasps’ nest hangs <spot> [harm 1 endure]. Nobody that it was thrown at could stand still.
      levers:
      - at: side
        text: A bone saw lies <spot>, by the gralloching frame. Without its antlers, the mask falls off.
        snag: The eight dead hang here, and kick when it is touched [harm 2 resist]. Whoever sees them must save or run.
        rumour: The kills are dressed at <where>.
      - at: near
        text: The horn’s twin lies <nook>. If Harl hears it, he must save or run like anyone else.
        snag: Its blower’s brow begins to bud [harm 1 endure]. At a third blast the mask wants them instead.
        rumour: The mound’s second horn was left at <where>.
      secrets:
      - at: side
        text: Harl’s diary lies <nook>. He could have taken the mask off until the third night. He liked it.
        out: Unmasked, Harl weeps that he could not help it. Isaude has read his diary, and says nothing. The dead people’s families ask the party what they know.
        end: If he is believed, he keeps his lands. If not, he is turned loose before his own hounds.
        rumour: His lordship wrote something each morning, at <where>.
      steps:
      - text: The horn sounds. The huntsmen go to flush the quarry, with whips.
        move: {hunt: far}
      - text: Harl comes out to meet the drive, and spears whoever he finds.
        move: {harl: hub}
      - text: The quarry break, and are driven to him. Only Isaude stands.
        move: {quarry: hub, hunt: hub}
      - text: He kills her. The mask closes over, and the god walks out into the county.
        move: {harl: gone, quarry: gone}
      gate:
        text: The ground is smouldering all along this way. Walking burns [harm 1 endure], and running does not.
        ways: Run and change, lay wet cloaks, or walk and bear it.
      wandering:
      - A man who ran too long [threat 2], now mostly stag, charges in terror.
      - Two hounds [threat 2] sit down in front of the party, and wait for someone to flinch.
      - A huntsman’s arrow comes from behind [harm 2 dodge], to start them.
      errands:
      - goal: the mound
        lead: Fresh spoil is heaped at the way in.
        text: The mask’s first wearer lies <spot>, and rises [threat 3]. His flint knife takes it off in one round.
      - goal: a white hind
        lead: Small slots lead in, and one bare footprint.
        text: A white hind is snared <spot>, and kicks [harm 2 dodge]. Freed, she leads Harl away for a whole step.
      ends:
      - If the hunt is ended, Isaude pays [worth 3], and has every hound destroyed.
      - If the god gets loose, nobody in the county dares to run again.
