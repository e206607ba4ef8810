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
    - Three churches were begun here, and each fell in the night.
    - Those who were chosen spent their last night here.
    - The old people still uncover their heads as they pass.
    - A bishop had something carried here and buried, face down.
    - The procession used to end here, and only some walked back.
    plots:
    - titles: [The Corn King, Seven Fat Years, He Must Go Willing]
      avoid: [crypt, gaol, lead-mine, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: escort
      opening: For seven years Aldric has been the Corn King, and had the best of everything. Tonight the Reapers come to cut him down, as he agreed. But he has a daughter now. If he leaves his crown on the old stone here, and gets out alive, the bargain ends.
      hook: A well-fed man with a crown of barley grown into his scalp catches hold of your stirrup. He made a promise at eighteen, he says, when he had nothing to live for. He offers seven years’ gifts. Behind him, in the still air, the corn is parting.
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
        each-round: One Reaper swings at the hindmost, unless corn delays her. Ahead, one to a location, wait the harvest men, burning stubble [harm 2 dodge], and a cloud of rooks [threat 1].
        won: Get Aldric to <at door> alive, on his feet or carried. There the Reapers lower their scythes.
        lost: The Reapers cut Aldric down, and take a foot from whoever held him. The harvest men gather him up.
        after: Five dead kings [threat 2], who kept their word, crawl from <at side> on their stumps. They want Aldric’s baby in his place. His wife has brought her to <at door>, and none must get through.
      pieces:
        king:
          who: Aldric
          at: door
          look: A stout young man, with barley sprouting from his brow.
          text: He waits <spot>, listening.
          wants: to see her grow up
          manner: Explains the corn, and has heard of the first king’s sickle. He does as he is told.
          threat: {rank: 1}
        reapers:
          who: the Reapers
          at: far
          look: Three tall women of plaited straw, with scythes.
          text: They whet their blades <spot>.
          wants: the harvest
          manner: Walk towards Aldric, and cut whatever stands between. Burned, they rise from the ash.
          threat: {rank: 5, number: 3}
          special: A scythe takes the legs [harm 3 dodge].
        folk:
          who: the harvest men
          at: hub
          look: Four labourers with flails, and ribbons in their hats.
          text: They stand abreast <spot>.
          wants: what they paid for
          manner: Went hungry to feed him, and seize him on sight. Promises do not move them, but they run from a Reaper.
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
        text: A straw man stands <spot>. Left here in Aldric’s coat, it draws the harvest men off his road.
        snag: Children are guarding it, and will tell what they saw.
        rumour: The children made a straw king, and left it at <where>.
      secrets:
      - at: side
        text: Tally sticks lie <nook>, from before the bargain. One child in three died each winter.
        out: With no king, says the eldest Reaper, one child in three will starve. A lad of eighteen offers his head. Does the party crown him, or forbid it?
        when: after
        end: If nobody wears the crown, the village starves or scatters. Whoever does has seven years.
        rumour: The bad years are counted at <where>.
      steps:
      - text: The Reapers begin to walk, and come to where Aldric is.
        move: {reapers: king}
      - text: The harvest men fire straw behind the party [harm 2 dodge], and run to guard the stone.
        move: {folk: deep}
      - text: Aldric’s feet begin to root. From now on he must be carried.
      - text: He is cut down, and threshed. The harvest is the heaviest in memory.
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
      - If he dies, his daughter is told that he was glad to.
    - titles: [The Head in the Well, Three Wishes of Water, What She Is Owed]
      avoid: [fen, sewer, sunken-temple, wreck]
      shape: heist
      opening: An antiquary has stolen the stone head that kept a spring sweet, and crated it here. Every well in the parish has turned to blood. The head is calling water to itself, and his guards are drowning in their sleep.
      hook: The village pump runs red, and the cattle are dying. The well-keeper says that a gentleman took Her away in a box, and that his wife followed. She must be home by moonrise. He offers three hundred years of offerings.
      rule: Whoever the stone head faces, uncovered, begins to drown [harm 2 endure].
      rulings:
      - It takes two to carry, and all the water here creeps after it.
      - Aiming it takes the bearers’ round, and strikes one person. A cloak blinds it.
      - It does nothing to those already drowned.
      tick: whenever someone drowns
      solution:
      - The party follows water running uphill, past the drowned and the guards.
      - They learn the hymn, and lure Sayer from his crate.
      - They smuggle Her past the guards, then save the well-keeper’s wife.
      showdown:
        begins: When the head leaves its crate, at <at deep>, a stream starts to follow it. The guards begin to ask what is being moved.
        each-round: At each poor answer, two guards shoot. At each stumble, She twists in Her wrappings, and faces a bearer.
        won: Bring the head out at <at door> before Sayer misses it. The guards pass porters, if the water can be explained.
        lost: Sayer turns Her on the well-keeper’s wife, who drowns. He nails down the crate, and the guards shoot on sight.
        after: The well’s drowned blame its keeper’s wife for the theft. Three of them [threat 3] drag her under the flood, at <at hub>. Somebody must dive for her [harm 1 endure]. They sink once she breathes.
      pieces:
        sayer:
          who: Doctor Sayer
          at: deep
          look: A scholar with blue lips, wringing out his sleeves.
          text: He sketches <spot>, beside a dripping crate.
          wants: his name on it
          manner: Denies that anything is wrong. He leaves the crate only for a greater find.
          threat: {rank: 2}
          special: If cornered, he opens the crate towards his attacker.
        guards:
          who: the hired guards
          at: hub
          look: Five men with wet coughs, afraid to lie down.
          text: They stand <spot>, ankle deep.
          wants: to be paid and gone
          manner: Pass scholars and porters, and shoot thieves. Sayer holds a year of their wages, so they will not desert.
          threat: {rank: 2, number: 5, armour: 1}
        drowned:
          who: the two who slept
          at: near
          look: Two swollen men, with water running from their mouths.
          text: They stand <spot>, facing inward.
          wants: to serve Her
          manner: Seize passers-by, to drown them for Her. They let go of anyone who is singing the hymn.
          threat: {rank: 3, number: 2}
          special: Their kiss fills the lungs [harm 2 endure].
      uses:
      - A handcart stands <spot>, with an empty crate on it.
      - A cauldron stands <spot>, with silver [worth 3] under water that climbs into mouths [harm 2 endure]. It empties when the head passes.
      - Sayer’s mastiff [threat 3] is chained <spot>, mad with thirst, beside water that runs away from it.
      levers:
      - at: side
        text: The well-keeper’s wife is tied up <spot>. She can teach Her hymn. While it is hummed, no water follows the head.
        snag: Her throat is too dry, and water runs from her lips. She needs blood, or the guards’ wine.
        rumour: An old woman followed the cart, as far as <where>.
      - at: far
        text: A second stone head lies <spot>, a plain gargoyle. Told of it, Sayer leaves his crate, and takes two guards.
        snag: He must be shown a piece, and it lies under a leaning slab [harm 2 dodge].
        rumour: The doctor has not yet dug at <where>.
      secrets:
      - at: side
        text: Sayer’s notes lie <nook>. He dredged nineteen infants’ skulls from the spring. One was fresh.
        out: Outside, the well-keeper confesses that the village gives Her a baby in every dry year. Does the party smash the head, and lose the wells, or take Her home?
        when: after
        end: If She is smashed, the village must dig a deep well or leave. If She goes home, next summer is dry.
        rumour: The doctor keeps a box of small things at <where>.
      steps:
      - text: The two who slept walk to the head, and drown whoever is in their way.
        move: {drowned: deep}
      - text: The water is waist deep everywhere. The guards retreat to the entrance, and shoot at shadows.
        move: {guards: door}
      - text: Sayer takes off the lid, and turns Her on all comers.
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
        text: A linen veil lies <spot>, in a trough with a great eel [threat 3]. While it covers the head, no water follows.
      - goal: the bearers’ poles
        lead: Two grooves run in, side by side.
        text: Her old litter stands <spot>, on rotten boards [harm 2 dodge]. On it She lies quiet, and never turns on Her bearers.
      ends:
      - If She is returned, the wells run clear by morning. The offerings [worth 3] are bent pins, and wedding gold.
      - If She is left here, the water covers the village.
    - titles: [The Antlered One, First Blood of the Year, Run]
      avoid: [barrow, crypt, gaol, lead-mine, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: stop-the-foe
      opening: Lord Harl put on an antlered mask that he dug from a mound, and it will not come off. Each night he hunts his own tenants here, and each kill lets more of the god in. Tonight’s is the ninth and last. His wife has put herself among the quarry.
      hook: A steward in fine livery kneels to you in the mud. His master has turned six people loose in there, to be run down, and her ladyship has gone in with them. Stop him, he says. Alive if you can.
      rule: Whoever runs here has a deer’s shape until they stop, and the hounds attack only deer.
      rulings:
      - A deer leaps any Danger, and has no hands.
      - A horn makes all but its blower run for a round [harm 0 resist]. Anyone held by a friend stays.
      - Spears and whips hurt either shape.
      tick: whenever one of the party runs
      solution:
      - The party meets the huntsmen, at <at hub>, and learns to stand.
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
          wants: the ninth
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
          wants: dawn
          manner: Saw the hounds pass a man who fainted. She will face Harl, once her tenants reach <at door>.
      uses:
      - A lump of beeswax lies <nook>, enough to stop one pair of ears.
      - A gold collar [worth 3] lies <spot>, ringed by mantraps [harm 2 dodge]. A deer could leap them.
      - A wasps’ nest hangs <spot> [harm 1 endure]. Nobody that it was thrown at could stand still.
      levers:
      - at: side
        text: A bone saw lies <spot>, under eight hanging bodies. It takes off an antler at one hit.
        snag: The dead kick when it is touched. Whoever sees it must run [harm 0 resist], and two hounds are waiting.
        rumour: The kills are dressed at <where>.
      - at: near
        text: A second horn lies <nook>. It makes Harl run, and lose that round to his own hounds.
        snag: Each blast buds antlers on its blower [harm 1 endure].
        rumour: The mound’s second horn was left at <where>.
      secrets:
      - at: side
        text: Harl’s diary lies <nook>. He could have taken the mask off until the third night. He liked it.
        out: Unmasked, Harl swears that he could not help it. Isaude hands over his diary, which says that he could. Does the party show it to the dead people’s kin, or burn it?
        when: after
        end: If he is believed, he keeps his lands. If not, he is turned loose before his own hounds.
        rumour: His lordship wrote something each morning, at <where>.
      steps:
      - text: The horn sounds. The huntsmen go to flush the quarry, with whips.
        move: {hunt: far}
      - text: Harl comes out to meet the drive, and spears whoever he finds.
        move: {harl: hub}
      - text: The huntsmen drive the tenants to him. Only Isaude walks.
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
        text: The mask’s first wearer lies <spot>, and rises [threat 3]. His flint knife takes off the mask with one hit.
      - goal: a white hind
        lead: Small slots lead in, and one bare footprint.
        text: A white hind is snared <spot>, and kicks [harm 2 dodge]. Freed, she leads the hounds away when Harl whistles.
      ends:
      - If the hunt is ended, Isaude pays [worth 3], and has every hound destroyed.
      - If the god gets loose, it takes nine from every parish.
