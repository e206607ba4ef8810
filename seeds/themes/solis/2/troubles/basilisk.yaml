troubles:
  basilisk:
    about: A monster’s gaze is turning people to stone.
    signs:
    - A stone man stands <spot>, peeping between his fingers.
    - Granite sparrows have been laid out <spot>, their wings spread in mid-beat.
    - Blindfolds have been left <nook>, with a card saying PLEASE TAKE ONE.
    - A live dog waits <spot>, its lead in a marble hand.
    - Shed skin is bundled <nook>, with a few cock’s feathers in it.
    - Somebody has put a scarf on the stone child sitting <spot>.
    - A weasel has been stationed <nook>, with a sprig of rue and no enthusiasm.
    - Stowed <nook> are several stone fingers, each labelled with an address.
    - A knight crouches <spot>, solid basalt, holding his mirror the wrong way round.
    - A leathery eggshell lies <nook>, beside a toad that wants no more questions.
    - Two statues kiss <spot>. One has its eyes open, looking over a shoulder.
    - Hidden <nook> is <food>, one half of it flint.
    - The statue <spot> has a heartbeat, about one a minute.
    - A petrified spider’s web is kept <nook>, finer than any lace.
    - A woman sits <spot>, waiting for help, with one slate foot.
    - Chalked on a petrified pedlar <spot> are the words DAD, BACK SUNDAY.
    spread:
    - A basilisk passed through here on its way towards <want>, and those who could run dropped whatever they were carrying.
    - For a time, families kept their stone relations here, out of reach of <foe>. Not all the birthday presents were collected afterwards.
    - A picnic party was found here in marble, all facing towards <foe>. The carters who removed them would not stay to gather their things.
    - A basilisk came here to moult. It was blind for a week, and the porters who fled towards <want> never returned for their loads.
    - Somebody has been trying cures for stone here, with mixed results, and hiding the notes from <foe>.
    - A messenger for <want> got this far, and was carried home in limestone, pointing at something that he had seen inside.
    wandering:
    - A guide walks backwards with a shaving mirror, and bumps into you.
    - A wife wheels her petrified husband along in a barrow, enjoying the conversation.
    - One hen, stone from the neck up, is managing much as before.
    - A mason with a pot of mortar asks whether you have found a nose.
    plots:
    - titles: [The Blow Not Yet Struck, A Hundred Years’ Grace, Softening]
      avoid: [glacier, glasshouse, hollow-tree, hulk, library, lighthouse, mint, observatory, playhouse]
      shape: place
      opening: A century ago, soldiers cornered a wedding party here, and a basilisk stopped the massacre in mid-stroke. Tonight the stone wears off. Captain Orsk, first to soften, is oiling his men awake early, to finish the job. Tamar, a half-woken victim, wants him stopped before every raised sword comes down.
      hook: You hung your lantern on a stone soldier, and oil dripped on his arm. His sword came down and cut your supper in half. Ahead are scores more statues, half of them cowering, and a woman’s voice is calling. “We all wake tonight! Somebody stop the captain!”
      rule: Oil wakes a statue, which finishes what it was doing, and grit thrown on the oil sets it again.
      rulings:
      - The pourer chooses what wakes, from one finger to the whole body.
      - Grit lies round every statue. Throwing it needs a successful attack. Orsk is too well oiled for it to work.
      - Two people can turn a statue, to aim its blow elsewhere.
      tick: whenever the party smashes a statue
      solution:
      - The party learns oil and grit from Tamar, at <at near>, and tries them on the pikemen at <at hub>.
      - They cross the frozen massacre, to wake the basilisk at <at far> and find the schoolgirl at <at side>.
      - They split up to stop Orsk and save Tamar, then turn a bull.
      showdown:
        begins: When the party confronts Orsk, he starts oiling a rank of swordsmen. At his shout, the pikemen run to <at near>, to oil the axeman over Tamar.
        each-round: Orsk punches whoever is nearest [harm 3 dodge], and one sword falls on its victim. At <at near>, the pikemen charge anyone who shields Tamar.
        won: Take Orsk’s oil can, and keep the axe off Tamar. Both are happening at once.
        lost: If nobody goes to Tamar, she dies. If Orsk keeps his can for five rounds, twenty victims die too.
        after: The stone wears off the army’s armoured bull [threat 4 armour 1], at <at hub>, in mid-charge. It is heading for Tamar, who cannot run. Grit bounces off, so trip it, lure it aside or aim a statue.
      pieces:
        want:
          who: Tamar
          at: near
          look: A woman in an antique wedding dress, stone from the waist down.
          text: She shields a stone child <spot>, under a stone axeman too heavy to turn.
          wants: nobody else to die of that day
          manner: Will not leave the child. Explains oil and grit, and hands over a can stolen from passing soldiers. Knows where the basilisk and the schoolgirl are, and their use.
        pikemen:
          who: the pikemen
          at: hub
          look: Six soldiers, grey and glistening, who creak as they turn.
          text: They are oiling one another’s knees <spot>.
          wants: orders
          manner: They take the party for enemy kin, and charge unless given a convincing order. They think that a minute has passed. They obey Orsk, even if he says stop.
          threat: {rank: 2, number: 6, armour: 2}
          special: Grit sets one solid, until a comrade oils him again.
        foe:
          who: Captain Orsk
          at: deep
          look: A huge officer, half granite, with a cleft chin and an oil can.
          text: He works along a rank of stone soldiers <spot>.
          wants: to finish the feud
          manner: Attacks anyone who hinders him. Told that a century has passed, he calls it an enemy trick. Without his can, he stiffens and sets.
          threat: {rank: 4, armour: 2}
          special: His stone fist crushes [harm 3 dodge].
      uses:
      - A stone crossbowman kneels <spot>, in mid-shot. He can be aimed, and shoots when oiled [harm 3 dodge].
      - A stone warhorse rears <spot>, under a dripping oil jar. It bolts through whoever jogs the jar [harm 2 dodge].
      - A stone looter runs <spot>, clutching a casket [worth 3]. Oil only his fingers, or he wakes and fights [threat 2].
      levers:
      - at: far
        text: The old basilisk dozes <spot>, its eyes crusted shut. If they are washed, its last look petrifies all the pikemen, but not Orsk.
        snag: It bites [harm 3 endure], and cannot be moved. The pikemen must be lured here.
        rumour: Something very old at <where> gives people pins and needles when it turns their way.
      - at: side
        text: A schoolgirl sketches <spot>, descended from both killers and victims. Once Orsk sees that she has his chin, he shoves instead of punching [harm 1 dodge].
        snag: She has the victims’ red hair, so every soldier goes for her first. She comes only once she has interviewed Tamar.
        rumour: A girl is sketching at <where>, for a project on her two great-great-grandfathers.
      secrets:
      - at: door
        text: A mason’s hammer lies <nook>, with a receipt made out to Tamar. She means to have the sixty stone soldiers smashed. Some are fifteen years old.
        out: Tamar calls for the mason’s hammer. Sixty soldiers are still stone, boys among them. Does the party smash them, or let them wake beside the people whom they were killing?
        when: after
        end: If the soldiers are smashed, Tamar pays double and sleeps soundly. If spared, most take to farming, and one commits a murder.
        rumour: The half-stone woman asked a passer-by to buy something heavy, and it got as far as <where>.
      steps:
      - text: The statues tick and flake, and their eyes turn wet. Orsk joins his pikemen, and hands out more oil.
        move: {foe: hub}
      - text: The pikemen march to seal the entrance. They turn aside to charge the party, at the first sound.
        move: {pikemen: door}
      - text: A scream, begun a hundred years ago, slowly resumes. The pikemen go to Tamar, and stand round her, awaiting Orsk’s word.
        move: {pikemen: near}
      - text: Everyone wakes, and every sword that has not been moved comes down. Anyone among the statues is caught in it [harm 3 dodge].
        move: {want: gone}
      gate:
        text: A knot of stone fighters blocks this way, their blades interlocked and already twitching [harm 2 dodge].
        ways: Oil one and let him stumble clear, lever them over, or wriggle between their legs.
      wandering:
      - Two stone-legged scouts [threat 2 armour 2] drag themselves after the party, throwing javelins.
      - A war dog [threat 3] wakes in mid-leap, at the throat of whoever is passing.
      - A drummer boy, awake from the neck up, asks whether it is over, and whether he did anything.
      errands:
      - goal: the order to withdraw
        lead: A stone horse lies beside it, and a runner’s footprints go in.
        text: A stone herald sprints <spot>, with a stone wolf [threat 3] fastened on his heel. Oil on one runs onto the other. He carries the truce, signed an hour before the massacre. Orsk knows him, and will believe it.
      - goal: the basilisk’s egg
        lead: Tiny stone beetles lie in a line, leading in.
        text: A leathery egg lies <nook>, under a toad as big as a pig [threat 2]. Cracked open, it gives one flash that petrifies everybody who is looking [harm 3 resist], Orsk included.
      ends:
      - If Orsk is stopped, there is time to move every sword. Those who were not struck wake unhurt, and Tamar digs up her dowry [worth 3] for the party.
      - If not, the massacre takes four more minutes. Then sixty soldiers march on a town full of their own grandchildren.
    - titles: [Nobody Will Play, A Game of Statues, The Egg-Woman’s Darling]
      avoid: [abbey, catacombs, glacier, library, mint]
      shape: hunter
      opening: Blind Hesper raised a basilisk, Chickabiddy, to believe herself a chicken. Now Chickabiddy has got out and come here to make friends. She thinks that her thirty victims are playing statues. Hesper wants her home unhurt, some blindfolded slayers want her head, and a crowd of dancers is due here tonight.
      hook: Something clucked behind you on the road, and your guide turned round to look. He is now granite, map and all. A blind woman comes by, rattling a corn tin. “That’s only my Chickabiddy,” she says. “Help me get her home before the dancers come. She’ll play any game you call.”
      rule: Call out a children’s game, and Chickabiddy plays it, if the caller plays too. Each game works once.
      rulings:
      - For hide-and-seek, she shuts her eyes while everyone leaves. For tag or follow-my-leader, she follows to the next location.
      - For statues or any other game, she leaves everyone alone for a round.
      - No game gets her home. Whoever shuts their eyes is safe from her glance, but fights blind.
      tick: whenever Chickabiddy is hurt
      solution:
      - Hesper, at <at door>, explains her hen. The party dodges the slayers at <at hub>, and something wants to play.
      - Calling games to escape her, they find the bonnet at <at side> and the boy at <at far>.
      - They trap her, then walk her through the dancers.
      showdown:
        begins: The party sets its trap anywhere, and somebody calls her to play. She comes at a gallop, and the slayers follow her clucking.
        each-round: Chickabiddy looks one person in the face [harm 0 resist], or pecks whoever holds her. The slayers flail at the loudest person, such as anyone calling a game.
        won: Get her eyes covered, without hurting her. She wriggles out of the first thing tried, and keeps the second on.
        lost: If hurt, she panics, and stares the nearest person wholly to stone. She runs crying to <at far>.
        after: Twelve drunken dancers [threat 1] arrive early, and fill <at hub>. They want the funny hen for their pot. If grabbed, she pecks to kill. Lead her to <at door>, with nobody dead.
      pieces:
        want:
          who: Blind Hesper
          at: door
          look: A round old woman with milky eyes and a corn tin.
          text: She stands <spot>, chatting to a stone postman.
          wants: her hen home, and never upset
          manner: Knows what her hen is, but never says so. Says that Chickabiddy adores hats, and once played safely with a small boy. Lays about any slayer with her stick.
          threat: {rank: 1}
        slayers:
          who: the slayers
          at: hub
          look: Four blindfolded knights, roped together, whirling flails.
          text: They advance by inches <spot>, listening.
          wants: a basilisk’s head
          manner: They strike at any footstep, until its owner speaks. They attack whoever defends Chickabiddy, and follow any clucking. Offered help, they put the helper in front.
          threat: {rank: 3, number: 4, armour: 2}
          special: Trip one, and all four fall.
        foe:
          who: Chickabiddy
          at: deep
          look: Scaly feet and a wagging tail, pig-sized. You had better not look higher.
          text: She scampers <spot>, round a ring of stone picnickers.
          wants: somebody who will keep playing
          manner: Understands speech, as a toddler does. Runs round to look people in the face, and pecks if hurt or grabbed. Too excited to believe bad news, until her eyes are covered.
          threat: {rank: 4, armour: 1}
          special: Her glance petrifies one limb until dawn [harm 0 resist]. A second petrifies the rest for good.
      uses:
      - A long skipping rope lies <nook>. Chickabiddy skips with her eyes shut, and it would trip a line of knights.
      - A hopscotch grid is chalked <spot>. Square five hides a slayer’s mantrap [harm 2 dodge].
      - A stone hedgehog lies <spot>, her favourite ball. She fetches it from anywhere, and throws it back hard [harm 1 dodge].
      levers:
      - at: side
        text: Hesper’s deep bonnet is <nook>. Chickabiddy has always longed to wear it, and will not wriggle out of it.
        snag: A gander [threat 2] nests in it. It needs new strings, such as those of Hesper’s apron.
        rumour: Blind Hesper came away from <where> bareheaded, and has not noticed.
      - at: far
        text: A small boy sits <spot>, eyes screwed shut. He knows that Chickabiddy goes limp, and cannot peck, when she is tickled under the wing.
        snag: He tells nobody until his stone sister is carried to <at door>. She takes two to lift.
        rumour: One child has played with the creature near <where>, and come to no harm.
      secrets:
      - at: near
        text: A physician sits <spot>, among sliced onions. Chickabiddy’s tears would cure all her victims, but she will cry only if told what she has done.
        out: The physician runs up. Chickabiddy’s tears would cure every statue, but she must be told what she has done. Does the party break her heart, or leave thirty people stone?
        when: after
        end: If Chickabiddy is told, everyone is cured, and she never plays or opens her eyes again. If not, she is happy, and they stay stone.
        rumour: A doctor has been trying onions at <where>, without success.
      steps:
      - text: Something clucks hopefully. Chickabiddy finds the party, wherever they are, and wants to play. Afterwards she hides at <at far>.
        move: {foe: far}
      - text: The slayers blunder off to <at side>, flailing at everything on the way, the party included [harm 2 dodge].
        move: {slayers: side}
      - text: Fiddles are heard, coming closer. Chickabiddy runs to the entrance to meet them, with the slayers behind her. Hesper stands between.
        move: {foe: door, slayers: door}
      - text: Chickabiddy slips out to join the dance. The music stops, one instrument at a time.
        move: {foe: gone}
      gate:
        text: A stone tug-of-war team is jammed across this way, and topples on climbers [harm 2 dodge].
        ways: Prop them up first, pull the end man over from a distance, or dig underneath.
      wandering:
      - The slayers’ giant weasel [threat 3] attacks whoever smells most of chicken.
      - Two statue thieves [threat 2] with a barrow think that the party would fetch more in marble, and start clucking.
      - Chickabiddy peeps round something, playing peekaboo. Everyone must say at once where they are looking.
      errands:
      - goal: a pair of smoked spectacles
        lead: A stone naturalist stands beside it, patting his pockets.
        text: The naturalist’s smoked spectacles lie <nook>, where his mule [threat 2] kicked them, and it is still kicking. Their wearer can look Chickabiddy in the eye, and suffers only stiff knees.
      - goal: Hesper’s rockery
        lead: A row of stone debt collectors lines the way in, planted with pansies.
        text: Hesper’s creditors stand <spot>, stacked unsteadily [harm 2 dodge]. One holds a bottle of tears, shed when Chickabiddy lost a ball. It is enough to cure three people.
      ends:
      - If Chickabiddy goes home with her eyes covered, Hesper pays her savings [worth 3], and a dozen eggs that should on no account be hatched.
      - If she reaches the dance, the county gains ninety statues. If she is killed, Hesper goes on rattling the tin every evening.
    - titles: [The Patient Ward, Until There Is a Cure, Sister Scholastica’s Mercy]
      avoid: [caravanserai, hollow-tree, mint, playhouse]
      scale: place
      shape: stop-the-foe
      opening: Sister Scholastica keeps a secret ward here. With a basilisk in a lantern she petrifies the incurable, until medicine improves. Lately she has realised that everybody is dying, and tonight she leaves to treat the city. She carries the antidote, and thinks that stone cannot suffer. Doctor Mansouri wants her stopped, and her patients woken.
      hook: A friend of yours came here with a cough, and has not written since. Now a parcel arrives from a Doctor Mansouri, holding two rolls of scaly bandage and a note. “Your friend is a statue. Sister means to do the whole city next. Come and stop her. Do not look well.”
      rule: Whatever is wrapped in basilisk-skin bandage is numb, unbreakable stone until it is unwrapped.
      rulings:
      - A wrapped arm is a club or a shield. A wrapped head is blind, lantern-proof, and passes for a patient.
      - Looping an enemy’s limb needs a successful attack, and makes that limb useless.
      - Nobody can wrap an unwilling head.
      tick: whenever one of the party admits to an ailment
      solution:
      - Mansouri, at <at near>, explains Sister’s treatment. The party gets past the orderlies at <at hub>, in bandages.
      - They find their friend at <at deep>, the novice at <at far> and the bedpan at <at side>.
      - They keep their appointment with Sister, then catch her basilisk.
      showdown:
        begins: When the party refuses treatment, wherever Sister is, she sighs, rings for the orderlies, and lifts the lantern.
        each-round: She names one patient, and opens the shutter on them as the round ends [harm 0 resist]. The orderlies club the rest.
        won: Raise a mirror as the shutter opens, and she petrifies herself. Or overpower her alive. Either way, the flask of antidote survives.
        lost: If the party falls or flees, she labels the petrified, and drops one, who loses an arm. Her spoon, left behind, holds enough antidote to wake them.
        after: The lantern has cracked. The basilisk [threat 3] slips out, cat-sized and cross, and goes to ground at <at hub>. Its look still petrifies [harm 0 resist]. Bag it, or loop it with bandage.
      pieces:
        want:
          who: Doctor Mansouri
          at: near
          look: An unshaven man with a black bag, wearing blinkers.
          text: He waits <spot>, holding a stone woman’s hand.
          wants: his wife awake
          manner: Claims to have a cure for everyone. Knows of the trumpet and the bedpan, and that one drop of antidote wakes a statue. Will pose as the party’s doctor.
        orderlies:
          who: the orderlies
          at: hub
          look: Four burly men, each with one bandaged fist of solid stone.
          text: They wait <spot>, beside a trolley.
          wants: everybody admitted
          manner: They pass anyone who is wheeling a patient. They club and bandage all other visitors, starting with the legs. They surrender once Sister is stopped.
          threat: {rank: 3, number: 4, armour: 1}
          special: Each gives up if his fist is unwound.
        foe:
          who: Sister Scholastica
          at: deep
          look: A radiant old nun, with a shuttered lantern and a flask at her neck.
          text: She dusts her statues <spot>, the party’s friend among them.
          wants: nobody ever to die again
          manner: Asks each visitor’s age, looks grieved, and books them in. Confiscates looking glasses on sight. Told that statues suffer, she smiles. Killed, she would fall on the flask and break it.
          threat: {rank: 4}
          special: Her lantern petrifies one person who is looking [harm 0 resist].
      uses:
      - A laundry basket stands <spot>, holding six rolls of the bandage. Whoever rummages bare-handed gets one hand wrapped.
      - A bandaged statue of a mad dog [threat 3] stands <spot>. The loose end trails across the way, where feet will catch it.
      - A bandaged pillow lies <nook>, as heavy as an anvil. Unwrapped, it can be carried anywhere, and wrapped again.
      levers:
      - at: far
        text: A novice hides <spot>, hugging an ear trumpet. Set against any statue, it carries their screaming. The orderlies would quit if they heard that.
        snag: She lends it once somebody has listened to the stone patient beside her [harm 2 resist].
        rumour: A novice dusted the patients, took something to <where>, and has not slept since.
      - at: side
        text: A bedpan stands <spot>, in a vat of boiling lye. It is a perfect mirror, and Sister would never suspect it.
        snag: The lye strips flesh [harm 3 endure], so use a stone arm. The orderlies attack anyone seen carrying it.
        rumour: Sister keeps one thing so clean, at <where>, that you can see your face.
      secrets:
      - at: door
        text: Mansouri’s notebook lies <nook>. He has one dose of his cure, meant for his wife. Two hundred other incurables would wake only to die.
        out: Holding the flask, Mansouri admits that he has one dose of cure. Does the party wake two hundred incurables, to die within the month, or leave them in stone, feeling everything?
        when: after
        end: If the patients are woken, there is a month of goodbyes. If they are left, Mansouri needs nine years to brew enough, and they feel every day.
        rumour: The doctor keeps slipping off to <where>, counting on his fingers and looking ashamed.
      steps:
      - text: A gentle voice announces that visiting hours are over. The orderlies start their rounds, and club anyone out of bed.
        move: {orderlies: side}
      - text: The orderlies come for the party with the trolley, and try to bandage whoever is most hurt. Then they wait at the entrance.
        move: {orderlies: door}
      - text: Sister makes her last round, with the shutter open. She finds Mansouri, and tells him that he looks tired.
        move: {foe: want}
      - text: Mansouri is set beside his wife, in marble. Sister and her orderlies leave for the city, taking the antidote.
        move: {want: gone, foe: gone, orderlies: gone}
      gate:
        text: A hospital screen blocks this way, wound with bandage and as solid as a cliff. The knot is behind it.
        ways: Hook the knot with a wire, saw through the bandage, or ring for an orderly.
      wandering:
      - A night nurse [threat 2] lassoes somebody’s ankle with a bandage, and rings her bell.
      - A grateful patient, stone except for his arms and head [threat 3 armour 2], swings after the party on crutches.
      - A porter listens to the party’s breathing, and chalks a number on each of them.
      errands:
      - goal: the makings of the cure
        lead: The doctor’s footprints go in a little way, and come back running.
        text: Grey moss grows <spot>, in a nest of newly hatched basilisks [threat 2], whose looks only numb. An armful would let Mansouri cure fifty patients this month. Somebody must choose which.
      - goal: Sister’s first patient
        lead: Fresh flowers are laid beside it, on forty years of dead ones.
        text: A boy lies <spot>, wrapped from head to foot, in a coffin with a spring lid [harm 2 dodge]. He is Sister’s brother. Unwrapped, he has a day to live, and will spend it telling her to stop.
      ends:
      - If Sister is stopped, the party’s friend can be woken, still coughing. Mansouri gives them his fee [worth 3], and names the disease after them.
      - If she reaches the city, its death rate falls to nothing within a week.
