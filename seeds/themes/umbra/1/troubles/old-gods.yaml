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
    - Three stones are piled <spot>, and the topmost is bloody.
    - A garland lies <spot>, sized for a child.
    spread:
    - Offerings were brought here before they were brought anywhere else.
    - Three churches were begun here, and each fell in the night.
    - Those who were chosen spent their last night here.
    - The old people still uncover their heads as they pass.
    - A bishop had something carried here and buried, face down.
    - The procession used to end here, and only some walked back.
    plots:
    - titles: [The Corn King, Seven Fat Years, He Must Go Willing]
      avoid: [crypt, gaol, lead-mine, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: escort
      opening: For seven years Aldric has been the Corn King, and his village has gone short to feed him. Tonight the Reapers come to cut him down, as he agreed. But he has a daughter now. If he leaves his crown on the old stone here, and gets out alive, the bargain ends.
      hook: A young man with a crown of barley grown into his scalp catches hold of your stirrup. He made a promise at eighteen, he says, when he had nothing to live for. He offers seven years’ gifts. Behind him, in the still air, the corn is parting.
      rule: Corn springs up head high wherever Aldric’s blood falls, and the Reapers must cut it before they go on.
      rulings:
      - A patch keeps the Reapers back until the party has left that location.
      - It hides anyone from mortal eyes.
      - Once bled, Aldric must be carried along the next path. Stored blood grows nothing.
      tick: whenever the party rests
      solution:
      - The party takes Aldric in from <at door>, and past his neighbours, at <at hub>.
      - With the Reapers behind them, they win the sickle and dress the straw man.
      - They uncrown him and run, then defend his daughter.
      showdown:
        begins: When the crown is cut off, at <at deep>, the Reapers lift their scythes, and come on in line.
        each-round: One Reaper swings at the hindmost, unless corn delays her. On the way out the party meets the harvest men, then burning straw [harm 2 dodge], then rooks [threat 1].
        won: Get Aldric to <at door> alive, on his feet or carried. There the Reapers lower their scythes.
        lost: The Reapers cut Aldric down, and take a foot from whoever held him. The harvest men gather him up.
        after: Five dead kings [threat 2], who kept their word, crawl from <at side> on their stumps. They want Aldric’s baby in his place. His wife has brought her to <at door>, and none must get through.
      pieces:
        king:
          who: Aldric
          at: door
          look: A pale young man, with barley rooted in his bleeding scalp.
          text: He waits <spot>, listening.
          wants: to see her grow up
          manner: Explains the corn, and has heard of the first king’s sickle. He follows the party.
          threat: {rank: 1}
        reapers:
          who: the Reapers
          at: far
          look: Three tall women of plaited straw, with scythes.
          text: They whet their blades <spot>.
          wants: their king’s blood
          manner: Walk towards Aldric, and cut whatever stands between. Burned, they rise from the ash.
          threat: {rank: 5, number: 3}
          special: A scythe takes the legs [harm 3 dodge].
        folk:
          who: the harvest men
          at: hub
          look: Four labourers with flails, and ribbons in their hats.
          text: They stand abreast <spot>.
          wants: the harvest that they were promised
          manner: Seize Aldric on sight. Promises do not move them, but they run from a Reaper.
          threat: {rank: 2, number: 4}
      things:
      - at: deep
        text: The old stone stands <spot>, with a hollow in its top, the size of a head.
        rumour: The first king was crowned at <where>.
      uses:
      - A peck of seed barley lies <nook>. Sown in Aldric’s footprint, it makes one patch without blood.
      - A dead king’s torc [worth 3] lies <spot>, under a slab that tips [harm 2 dodge]. Growing corn would lift it.
      - A boar [threat 3] roots <spot>. It charges into any standing corn, and whatever is there.
      levers:
      - at: side
        text: The first king lies <spot>, holding a bronze sickle. It cuts the crown cleanly. Any other blade leaves Aldric unable to walk.
        snag: He rises [threat 3], and goes for Aldric, as an oath-breaker. Corn hides Aldric from him.
        rumour: The oldest of the kings lies at <where>.
      - at: near
        text: A straw man stands <spot>. Dressed in Aldric’s coat, it draws the harvest men here, out of the chase.
        snag: Children guard it, and will tell the men unless they are bribed or frightened.
        rumour: The children made a straw king, and left it at <where>.
      secrets:
      - at: side
        text: Tally sticks lie <nook>, from before the bargain. One child in three died each winter.
        out: With no king, says the eldest Reaper, one child in three will starve. A lad of eighteen offers himself. Does the party crown him, or forbid it?
        when: after
        end: If nobody wears the crown, the village starves or scatters. Whoever does has seven years.
        rumour: The bad years are counted at <where>.
      steps:
      - text: The Reapers begin to walk, and come to where Aldric is.
        move: {reapers: king}
      - text: The harvest men set a fire in the party’s way [harm 2 dodge], and go to guard the stone.
        move: {folk: deep}
      - text: Aldric’s feet begin to root, and he must be carried. If he is alone, the Reapers drag him to the stone.
        move: {king: deep, reapers: deep}
      - text: The Reapers kill Aldric, and his blood is ploughed in. The harvest is the heaviest in memory.
        move: {king: gone, reapers: gone}
      gate:
        text: Scythe blades are set upright all across this way [harm 2 dodge].
        ways: Grow corn to lift them, lay boards, or let the Reapers clear it.
      wandering:
      - A dead king [threat 2] crawls after Aldric, on stumps, to hold him.
      - Rooks [threat 1] come down to tear at the crown.
      - Aldric’s mother [threat 1] embraces him, and calls to the Reapers.
      errands:
      - goal: the bargain’s words
        lead: Ears of stone barley are carved at the way in.
        text: A slab lies <spot>, under a swarm of wasps [threat 2]. It says that the king must go willing. If it is read to them, the Reapers fall one location behind.
      - goal: the lord’s granary
        lead: A cart track leads in, overgrown.
        text: Sealed jars of grain stand <spot>, in choking air [harm 2 endure]. They would feed the village for two winters. Shown one, the harvest men stand aside.
      ends:
      - If Aldric is uncrowned, he is scarred and alive. He hands over his gifts [worth 3].
      - If he dies, his daughter grows up on the bread that he paid for.
    - titles: [The Head in the Well, Three Wishes of Water, What She Is Owed]
      avoid: [fen, sewer, sunken-temple, wreck]
      shape: heist
      opening: An antiquary has stolen the stone head that kept a spring sweet, and hidden it here in a crate. Every well in the parish has turned to blood. The head is calling water to itself, and his guards are drowning in their sleep.
      hook: The village pump runs red, and the cattle are dying. The well-keeper says that a gentleman carted off the stone head from the spring. The keeper’s wife went after it. The head must be home by moonrise. He offers three hundred years of offerings.
      rule: Whoever the stone head faces, uncovered, begins to drown [harm 2 endure].
      rulings:
      - It takes two to carry, and all the water here creeps after it.
      - Aiming it takes the bearers’ round, and strikes one person. A cloak blinds it.
      - It does nothing to those already drowned.
      tick: whenever someone drowns
      solution:
      - The party follows water running uphill, past the drowned men and the guards.
      - They learn the hymn, and lure Sayer from his crate.
      - They smuggle the head past the guards, then save the well-keeper’s wife.
      showdown:
        begins: When the head leaves its crate, at <at deep>, a stream starts to follow it. The guards come to ask what is being moved, and on whose order.
        each-round: Two guards shoot, unless they believe the party. If a bearer is hurt, the head twists out of its wrappings, and faces that bearer.
        won: Bring the head out at <at door>. The guards pass Sayer’s porters, but shoot if they see water following.
        lost: Sayer turns the head on the well-keeper’s wife, who drowns. He nails down the crate, and the guards shoot on sight.
        after: Three of the spring’s dead [threat 3] blame the keeper’s wife for the theft. They drag her into a new pool, at <at hub>. A diver [harm 1 endure] has three rounds to bring her up.
      pieces:
        sayer:
          who: Doctor Sayer
          at: deep
          look: A scholar with blue lips and sodden clothes.
          text: He sketches <spot>, beside a dripping crate.
          wants: fame for his find
          manner: Denies that anything is wrong. He leaves the crate only for a greater find.
          threat: {rank: 2}
          special: If cornered, he opens the crate towards his attacker.
        guards:
          who: the hired guards
          at: hub
          look: Five men with wet coughs, afraid to lie down.
          text: They stand <spot>, ankle deep.
          wants: to be paid and gone
          manner: They admit only those who work for Sayer. Sayer holds a year of their wages, so they will not desert.
          threat: {rank: 2, number: 5, armour: 1}
        drowned:
          who: the drowned men
          at: near
          look: Two swollen men, with water running from their mouths.
          text: They stand <spot>, facing inward.
          wants: to serve the head
          manner: Seize passers-by, to drown them. They let go of anyone who is singing the hymn.
          threat: {rank: 3, number: 2}
          special: Their kiss fills the lungs [harm 2 endure].
      uses:
      - A handcart stands <spot>, with an empty crate on it.
      - A cauldron stands <spot>, with silver [worth 3] under water that climbs into mouths [harm 2 endure]. It empties when the head passes.
      - Sayer’s mastiff [threat 3] is chained <spot>, mad with thirst, beside water that runs away from it.
      levers:
      - at: side
        text: The well-keeper’s wife is tied up <spot>. She can teach the spring’s hymn. While it is hummed, no water follows the head.
        snag: She cannot sing until she drinks, and water flees her lips. The guards have wine.
        rumour: An old woman followed the cart, as far as <where>.
      - at: far
        text: A carved stone lies half buried <spot>. Shown a piece of it, Sayer comes here to dig, with two guards.
        snag: A slab leans over it, and falls at the first blow [harm 2 dodge].
        rumour: The doctor has not yet dug at <where>.
      secrets:
      - at: side
        text: Sayer’s notes lie <nook>. He dredged nineteen infants’ skulls from the spring. One was fresh.
        out: Outside, the well-keeper confesses that the village gives the head a baby in every dry year. Does the party smash the head, and lose the wells, or take it home?
        when: after
        end: If it is smashed, the village must dig a deep well or leave. If it is whole, another infant drowns next summer.
        rumour: The doctor hid his notes at <where>.
      steps:
      - text: The drowned men walk to the head, and seize whoever is in their way.
        move: {drowned: deep}
      - text: Water runs along every path. The guards retreat to <at door>.
        move: {guards: door}
      - text: Sayer takes off the lid, and turns the head on anyone who comes near.
      - text: The moon rises. Every spring for ten miles comes here at once.
        move: {sayer: gone, guards: gone}
      gate:
        text: A stream runs across this way, along the ground and then straight up [harm 2 endure].
        ways: Rope across, dam it for a moment, or bring the head and let it follow.
      wandering:
      - Eels [threat 1] pour towards the head, and bite whatever is in their way.
      - A guard [threat 2] stumbles up, drowning, and clutches at the nearest person.
      - Every waterskin splits, and its water runs off towards the head.
      errands:
      - goal: the head’s veil
        lead: A wet thread leads in.
        text: A linen veil lies <spot>, in a trough with a great eel [threat 3]. While it covers the head, no water follows.
      - goal: the bearers’ poles
        lead: Two grooves run in, side by side.
        text: The old litter stands <spot>, on rotten boards [harm 2 dodge]. On it the head lies quiet, and never turns on its bearers.
      ends:
      - If the head is returned, the wells run clear by morning. The offerings [worth 3] are mostly wedding rings.
      - If it is left here, the water covers the village.
    - titles: [The Antlered One, First Blood of the Year, Run]
      avoid: [barrow, crypt, lead-mine, sewer, sunken-temple, wizards-tower, wreck]
      shape: stop-the-foe
      opening: Lord Harl put on an antlered mask that he dug from a mound, and it will not come off. Each night he looses his own tenants here, and hunts them. Each kill lets more of the god in. Tonight’s is the ninth and last. His wife has put herself among the quarry.
      hook: A steward in fine livery kneels to you in the mud. His master has turned six people loose in there, to be run down, and her ladyship has gone in with them. Stop him, he says. Alive if you can.
      rule: Whoever runs here has a deer’s shape until they stop, and the hounds attack only deer.
      rulings:
      - A deer leaps any Danger, and has no hands.
      - A horn makes all but its blower run for a round [harm 0 resist]. Anyone held by a friend stays.
      - Spears and whips hurt either shape.
      tick: whenever one of the party runs
      solution:
      - The party meets the huntsmen, at <at hub>, and learns not to run.
      - They find Isaude, at <at far>, and get the saw and the horn.
      - They unmask Harl, and then hunt the mask.
      showdown:
        begins: When Isaude faces Harl, at <at deep> or wherever he finds her, he whistles up the hounds.
        each-round: Harl blows his horn, and spears one person. The hounds pull down whoever runs.
        won: Break off both antlers, and the mask falls. Each takes two hits. No other wound will last.
        lost: Harl kills Isaude, and the mask closes over him for good. The god gives the party until dawn to run.
        after: The fallen mask fastens on a hound [threat 4], which goes after the tenants. They have bolted, as deer, to <at far>. It will turn for anyone who runs. Kill it, and burn the mask.
      pieces:
        harl:
          who: Lord Harl
          at: deep
          look: A tall man in a bone mask. The antlers are in velvet, and warm.
          text: He stands <spot>, scenting the air.
          wants: the ninth kill
          manner: Does not speak. He spears one stranger, and slips away. He stays to fight only when Isaude is before him.
          threat: {rank: 4, armour: 1}
          special: While he is masked, his wounds close.
        hunt:
          who: the huntsmen
          at: hub
          look: Four frightened men, holding back three white hounds.
          text: They wait <spot>.
          wants: not to be the quarry
          manner: Whip strangers, to make them run. They pity their lady, but dare not help her.
          threat: {rank: 2, number: 4}
          special: The hounds [threat 2] leave them when Harl whistles.
        quarry:
          who: Lady Isaude
          at: far
          look: A lady with a dappled neck, and six tenants with torn feet.
          text: She keeps them crouched <spot>.
          wants: her tenants saved
          manner: Knows that the hounds ignore anyone who does not run. She will face Harl, once her tenants reach <at door>.
      uses:
      - A lump of beeswax lies <nook>, enough to stop one person’s ears against the horns.
      - A gold collar [worth 3] lies <spot>, ringed by mantraps [harm 2 dodge]. A deer could leap them.
      - A pan of coals glows <spot>. Whoever is burned with them must run for a round [harm 1 endure].
      levers:
      - at: side
        text: A bone saw lies <spot>, under eight hanging bodies. It takes off an antler at one hit.
        snag: The dead scream when it is touched. Whoever hears them must run [harm 0 resist], and two hounds are waiting.
        rumour: The kills are dressed at <where>.
      - at: near
        text: A second horn lies <nook>. Its blast makes even Harl run, and his own hounds pull him down for that round.
        snag: Each blast buds antlers on its blower [harm 1 endure].
        rumour: The mound’s second horn was left at <where>.
      secrets:
      - at: side
        text: Harl’s diary lies <nook>. He could have taken the mask off until the third night, and chose to keep it on.
        out: Unmasked, Harl swears that he could not help it. Isaude knows from his diary that he could. Does the party tell the dead tenants’ kin, or keep silent?
        when: after
        end: If he is believed, he keeps his lands. If not, he is turned loose before his own hounds.
        rumour: His lordship wrote something each morning, at <where>.
      steps:
      - text: The horn sounds. The huntsmen go to flush the quarry, with whips.
        move: {hunt: far}
      - text: Harl goes to <at hub>, and spears whoever he finds.
        move: {harl: hub}
      - text: The huntsmen drive the tenants to Harl, as deer. Isaude walks after them.
        move: {quarry: hub, hunt: hub}
      - text: He kills her. The mask closes over, and the god walks out into the county.
        move: {harl: gone, quarry: gone}
      gate:
        text: The ground is smouldering all along this way. Walking burns [harm 1 endure], and running does not.
        ways: Run and change, lay wet cloaks, or walk and bear it.
      wandering:
      - A tenant in a stag’s shape [threat 2], too frightened to stop, charges the party.
      - Two hounds [threat 2] circle the party, snarling, to make someone run.
      - A huntsman’s arrow comes from behind [harm 2 dodge], out of the dark.
      errands:
      - goal: the mound
        lead: Fresh spoil is heaped at the way in.
        text: The mask’s first wearer lies <spot>, and rises [threat 3]. His flint knife takes off the mask with one hit.
      - goal: a white hind
        lead: Small slots lead in, and one bare footprint.
        text: A white hind is snared <spot>, and kicks [harm 2 dodge]. Freed, she leads the hounds away when Harl whistles.
      ends:
      - If the hunt is ended, Isaude pays [worth 3], and has every hound destroyed.
      - If the god gets loose, it takes nine from every parish.
