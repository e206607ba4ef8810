troubles:
  circus:
    about: A circus act has got out of hand.
    signs:
    - A ring of sawdust is laid <spot>. Step in, and you hear breath held.
    - Knives stand in a board <spot>, outlining someone who moved.
    - A contortionist has put herself away <nook>, and asks for five more minutes.
    - Spangles trail to a stop <spot>, beside one small slipper.
    - Stowed <nook> is a dumbbell marked 1000, light as a bun.
    - An elephant’s tub stands <spot>, with a note saying GONE HOME.
    - Performing fleas have wintered <nook>, and will pick a lock for blood.
    - Three juggling balls circle <spot>, waiting for their owner to come back.
    - A fire-eater’s packed lunch smoulders <nook>.
    - A placard <spot> promises POSITIVELY THE LAST NIGHT, and is yellow with age.
    - A plumed pony stands <spot>, counting something down with its hoof.
    - Greasepaint has been left <nook>. Whatever expression you draw, you feel.
    - The tattooed man sleeps <spot>, while his ships quietly sail round the back.
    - A rope stands upright <spot>. Somebody’s shoes are at the bottom.
    - Complimentary tickets wait <nook>, one each, with your names already on.
    - A fortune teller’s booth <spot> is shuttered, OWING TO FORESEEN CIRCUMSTANCES.
    spread:
    - The circus used to park its wagons here, and performers who had fallen out with <foe> hid their savings nearby.
    - Acts too old or too dangerous for the ring were once retired here, and <want> has never asked what they left behind.
    - The human cannonball came down here with the week’s takings, just as things went wrong for <want>.
    - A steam organ was heard here last night, changing key whenever <foe> was mentioned. Searchers found wheel ruts, and came straight out again.
    - The crowd from the sideshows stampeded through here when the trouble with <foe> began, shedding purses all the way.
    - Until yesterday a tightrope ran to this place from somewhere near <want>, and somebody was carrying things across at night.
    wandering:
    - Fourteen clowns climb out of one hamper, carrying a coffin.
    - A sword swallower walks by very upright, and cannot turn to answer you.
    - The lion is looking for somewhere quiet to be sick.
    - A child who ran away to join the circus asks the way back.
    plots:
    - titles: [The Long Drum Roll, Nobody There to Catch Her, Without a Net]
      avoid: [abbey, catacombs, glasshouse, library, mountain-pass]
      shape: escort
      opening: Mirela, a trapeze flyer, fell twenty years ago, and hangs in mid-air while her father Zampa’s drum roll lasts. If it stops, she lands at full speed. He has towed her here to hide from Barlow, a showman, and his wrists are going.
      hook: A drum roll passed you in the night. Behind it runs a circus catcher, who begs you to bring the drummer and his floating daughter out to something soft. The troupe will pay with its cashbox.
      rule: While anyone beats a drum roll, whatever is within ten feet floats instead of falling.
      rulings:
      - A roll takes both hands. Any pot will do. A wounded drummer may stop [harm 0 endure].
      - Whoever jumps floats, and can be towed over any Danger.
      - When drumming stops, they drop [harm 2 dodge]. Mirela does not, since Zampa covers any gap for her.
      tick: whenever a wound breaks a drum roll
      solution:
      - The party meets Chidubem at <at door>, and the roustabouts at <at hub>.
      - They wreck the wind machine, sober Chidubem, and audition for Zampa at <at deep>.
      - They tow Mirela through an ambush, and recover the cashbox.
      showdown:
        begins: When Mirela is towed from <at deep>, the roustabouts scatter to waylay her.
        each-round: "Play one ambush: mallets aimed at the drummer, a gale that snatches Mirela’s tow rope [harm 0 dodge], then the floating anvil [harm 3 dodge]."
        won: Get Mirela to <at door>, where the troupe has just arrived with a net knotted from their own hair.
        lost: If her rope stays loose for a round, the roustabouts tow her to Barlow’s glass case. Zampa runs after her, and drops dead.
        after: Barlow wants something for his trouble. His strongwoman [threat 4] has floated off the troupe’s cashbox, drumming on its lid, and hangs high over <at hub>. Go up and fight her for it, or break her roll and stand clear.
      pieces:
        zampa:
          who: Zampa and Mirela
          at: deep
          look: An old drummer. Above him floats a girl in spangles, head down.
          text: He paces <spot>, drumming with bleeding hands.
          wants: a safe landing
          manner: Follows whoever shows him a steady roll, since he is too tired to drum all the way. Will land Mirela only at <at door>, before the troupe.
          threat: {rank: 2}
          special: His rimshot stuns everyone near [harm 1 resist].
        catcher:
          who: Chidubem the catcher
          at: door
          look: A huge man with chalked hands, smelling of gin.
          text: He sways <spot>, practising catches.
          wants: to catch her this time
          manner: Explains the drum roll, and tags along. He was drunk when he missed her, and says so if asked. Drunk, he will miss again.
          threat: {rank: 1}
        showman:
          who: Barlow’s roustabouts
          at: hub
          look: Five men with tent mallets. One also has a drum.
          text: They are testing their drum on a floating anvil.
          wants: Mirela, floating for ever
          manner: Offer a purse [worth 2] for Mirela, and follow anyone who accepts. Refused, they attack, until three are down.
          threat: {rank: 2, number: 5, armour: 1}
          special: They shove the floating anvil into someone [harm 3 dodge].
      uses:
      - A tin washtub lies <spot>. It makes a fine drum, but brings the roustabouts.
      - A strongman’s iron safe [worth 3] has been dropped <spot>. Six could not lift it, but it floats if tipped during a roll.
      - The circus lion [threat 3] sprawls <spot>. It pounces on passers-by, so a drum roll leaves it hanging.
      levers:
      - at: far
        text: Barlow’s wind machine stands <spot>, ready to blow Mirela his way. Wreck it, and there will be no gale.
        snag: Its blades are turning [harm 2 dodge], and the roustabouts come if they stop.
        rumour: There is a steady draught from <where>, smelling of axle grease.
      - at: side
        text: A fortune teller’s samovar steams <spot>. One cup sobers Chidubem, who then catches anyone that falls or blows away.
        snag: Sober, he remembers everything, and runs. Someone must hold him, or bring him Mirela’s forgiveness. She can mouth words.
        rumour: The fortune teller left her sobering tea at <where>.
      secrets:
      - at: near
        text: The circus doctor’s notes lie <nook>. Zampa’s heart has worn out, and only the drum keeps time for it. When all drumming stops, he dies.
        out: Before the last beat, Zampa admits that his heart will stop with it. Mirela mouths “Leave me up here”. He begs them not to. Does the party land her, or drum on?
        when: after
        end: If she lands, Zampa hears the applause and dies. If she stays up, the troupe must drum in shifts for life.
        rumour: The doctor listened to the drummer’s chest at <where>, and heard only the drum.
      steps:
      - text: The roustabouts go searching, and attack anyone who is drumming.
        move: {showman: near}
      - text: Chidubem slips off to <at hub> for gin, unless sober. A stray anvil drifts into the party [harm 3 dodge].
        move: {catcher: hub}
      - text: The roustabouts corner Zampa, and attack anyone who stands with him.
        move: {showman: zampa}
      - text: Zampa drops a stick. Barlow’s drummer takes over, and they tow Mirela away to a glass case.
        move: {zampa: gone, showman: gone}
      gate:
        text: Something heavy fell here when a drum roll ended, and left a pit twenty feet across.
        ways: Jump during a drum roll and be towed, string a tightrope, or climb through the rubble [harm 1 dodge].
      wandering:
      - Barlow’s knife thrower [threat 2] takes aim at the nearest drum.
      - A tent pole, left hanging by a passing drum roll, comes down [harm 2 dodge].
      - Three clowns [threat 1], paid by Barlow, tickle whoever has their hands full.
      errands:
      - goal: the clockwork drummer
        lead: A tiny rattle of sticks comes from within.
        text: A clockwork monkey drums <spot>, among floating stones. Stopping it drops them all [harm 2 dodge]. Wound daily, it could take over from any drummer, and keep an old heart going.
      - goal: Barlow himself
        lead: A gilded caravan has been dragged in here.
        text: Barlow dines <spot> with his strongwoman [threat 4], beside a glass case labelled THE FALLING GIRL. If bested, or sold a better marvel, he calls off his roustabouts.
      ends:
      - If Mirela is saved, the troupe hands over its cashbox [worth 3]. She is still seventeen, and wonders who moved the tent.
      - If Barlow gets her, she tours for ever. Chidubem follows the show, and asks the party to rob it.
    - titles: [The Bear’s Turn, The Amazing Performing People, Under New Management]
      avoid: [abbey, hollow-tree, library, mint, watermill]
      shape: stop-the-foe
      opening: Medveda, the dancing bear, has taken the ringmaster’s whip, and used it to catch thirty travellers. She has brought them here, out of the law’s sight, to perform. Tonight’s finale is the burning hoop, and it is much too small.
      hook: A grocer in a ruff rolls past you on a ball, weeping. A bear has taken thirty travellers for her circus, he says, and his wife is down for the burning hoop. He offers his shop’s takings, and rolls helplessly back.
      rule: Crack any whip at somebody and name a trick, and they perform it once, unless they resist [harm 0 resist].
      rulings:
      - Sit, Beg or Play Dead costs them a round. Jump or Fetch moves them. No trick makes them hand anything over.
      - Medveda’s growls count as names. No whip works on her, or on blocked ears.
      tick: after any fight
      solution:
      - The party bluffs or tumbles past the lions at <at hub>, and is auditioned by the bear.
      - They unmuzzle Fontaine at <at side>, and learn what the bear cannot resist.
      - They beat her at tricks, then stop the captives’ encore.
      showdown:
        begins: Challenged, Medveda stakes her whip and captives against the party’s freedom. The sides take turns to set each other a trick. The lions judge.
        each-round: She sets one person the high wire, the knife wheel, then the burning hoop [harm 2 dodge]. Being hurt is failing, and earns a lion’s bite.
        won: Make her fail twice before the party fails three times. Tricks must be circus tricks. She manages any, unless the hurdy-gurdy or bilberries spoil it.
        lost: She keeps the worst performer for good, and the grocer’s wife dies in the hoop.
        after: A freed schoolmistress [threat 2] has found a whip, and a taste for it. She drives Fontaine and the grocer to <at hub>, and relights the hoop. Disarm her before she calls Jump.
      pieces:
        bear:
          who: Medveda
          at: deep
          look: A brown bear in a top hat, with scarred feet and a whip.
          text: She drills thirty terrified travellers <spot>.
          wants: people to learn how it feels
          manner: Auditions all comers, and lets any act go off to rehearse. Never refuses a challenge. Mauls whoever pities her, or grabs at the whip.
          threat: {rank: 4, armour: 1}
          special: Her favourite trick is Dive, head first onto the ground [harm 2 resist].
        lions:
          who: the lions
          at: hub
          look: Two lions in ushers’ caps. One has a whip in its mouth.
          text: They sit <spot>, inspecting tickets.
          wants: to keep their new jobs
          manner: Pass anyone with a ticket or an act, and eat the rest. They cannot use their whip, and get no save against one.
          threat: {rank: 3, number: 2}
        master:
          who: Ringmaster Fontaine
          at: side
          look: A muzzled man in a red coat, balancing on a ball.
          text: He has a short whip hidden down his boot.
          wants: his whip back
          manner: Unmuzzled, he lends his whip, and offers his cashbox [worth 3] for Medveda’s. He knows about the hurdy-gurdy and bilberries, and ducks questions about her feet.
          threat: {rank: 1}
      uses:
      - A carter’s whip lies <spot>, under the hooves of a furious mule [threat 2].
      - A roll of tickets has been dropped <nook>, with a box of wax earplugs.
      - A loaded circus cannon stands <spot>. Anyone told to Fly climbs in, and lands one path away [harm 2 endure].
      levers:
      - at: far
        text: The old hurdy-gurdy lies <spot>. While it plays, Medveda must dance, and so fails at keeping still.
        snag: She hates the player, and crushes them afterwards [harm 3 dodge], unless they keep out of reach.
        rumour: The bear had something carried to <where>, and will not go near it.
      - at: near
        text: A trapper’s sack of bilberries is <nook>. Medveda could never balance one on her nose without eating it.
        snag: The lions smell it, and attack whoever carries it. They fear that she will go home.
        rumour: The bear keeps sniffing wistfully towards <where>.
      secrets:
      - at: far
        text: An iron plate lies <nook>, with paw prints burned on. Fontaine heated it to teach Medveda to dance. A receipt shows that he has ordered a cub.
        out: Medveda shows her burned feet, and points at Fontaine. He holds out his hand for the whip, mentioning a new cub. Does the party give it to him, or burn it?
        when: after
        end: If Fontaine gets the whip, he pays, and trains the cub. If not, he has the party posted as thieves.
        rumour: Ask what the ringmaster used to heat up at <where>.
      steps:
      - text: The lions go out to round up latecomers, and eat one.
        move: {lions: near}
      - text: Medveda parades her captives to <at hub>, and calls Dive on anyone who is not in costume.
        move: {bear: hub}
      - text: The lions drag Fontaine to Medveda, to test the hoop. He loses his moustache.
        move: {lions: bear, master: bear}
      - text: Thirty people jump at the hoop, and eleven die. The show leaves on tour.
        move: {bear: gone, lions: gone, master: gone}
      gate:
        text: An elephant [threat 4] sits in the way, and has not been told to move.
        ways: Crack a whip and name a trick, bribe her with buns, or squeeze under [harm 2 dodge].
      wandering:
      - Four captives [threat 1] tumble past in a pyramid, and topple on the party [harm 1 dodge].
      - A chimpanzee [threat 2] with a toy whip shrieks something that clearly means Jump.
      - A sea lion offers a fish to whoever looks most talented, then reports them.
      errands:
      - goal: the caged cub
        lead: A crate marked LIVE GOODS has been dragged in.
        text: A bear cub cries in a crate <spot>, guarded by two dealers [threat 2]. Medveda would hold out both paws for it, whip and all.
      - goal: the fire-eater
        lead: Somebody has burped soot all over the way in.
        text: The fire-eater hides <spot>, and breathes on anyone who startles her [harm 2 dodge]. For an escort out, she will swallow the flames of the hoop at the right moment.
      ends:
      - If the captives are freed, the grocer pays [worth 2], and can never again hear a whip without sitting.
      - If the show tours, it plays the party’s home town in spring.
    - titles: [The Invisible Box, Not a Word, The Mime Takes Offence]
      scale: place
      shape: place
      opening: The mime Personne, on tour, hired this place for a show. He is so good that what he mimes is there, and the knack is catching. Heckled, he shut forty people in an invisible box with no air holes, and stalked off. His unseen walls, ropes and gales are everywhere.
      hook: A ticket seller runs into you, and then into something that is not there. Forty people are suffocating in an invisible box, she says, holding her nose. She sold them their seats, and offers the night’s takings for getting them out.
      rule: Anything mimed here in silence is real, though invisible, until its maker utters a sound.
      rulings:
      - A player acts it out, and gets whatever the GM first guesses.
      - Ladders, ropes and walls work as usual. Any weapon counts as a sword.
      - No amateur’s mime can open or undermine the box.
      tick: whenever the party stops to argue aloud
      solution:
      - The party finds the box at <at hub>, and learns to mime, with a tiger listening.
      - They find the tacks and his teacher, and call on Personne at <at deep>.
      - They solve the box, then hunt three tigers.
      showdown:
        begins: When the party sets to work on the box, at <at hub>, Personne comes to watch, with the tiger.
        each-round: He nooses whoever spoke last [harm 2 dodge]. The tiger attacks whoever is nearest the box.
        won: Make Personne utter a sound, which ends the box. Or all applaud silently for a round. He must give an encore, and his act begins by opening it.
        lost: After five rounds the box shrinks, and ten people die. A gale blows the party to <at door>.
        after: Too breathless to speak, three freed children act out the tiger, and hide at <at near>, <at far> and <at side>. Three new tigers [threat 3] hunt the party. Each vanishes when its maker is found and made to laugh.
      pieces:
        mime:
          who: Personne
          at: deep
          look: A thin, white-faced man, walking against a wind that you cannot feel.
          text: He dines <spot> at an invisible table, laid for three.
          wants: silence, and a little respect
          manner: Answers silent courtesy with a bow, and any speech with a noose. Mimes his wounds shut, without a murmur. One sound from him would end all his work.
          threat: {rank: 3, armour: 2}
          special: His noose hoists one speaker off the ground [harm 2 dodge].
        crowd:
          who: the audience
          at: hub
          look: Forty people, pressed into a perfect cube and turning blue.
          text: They stand <spot>, hammering on nothing.
          wants: air
          manner: Cannot be heard, but hold up notes. These say that his act begins by opening the box, that nobody clapped, and that there is a tiger.
        tiger:
          who: the mimed tiger
          at: far
          look: Large paw prints appear, one after another.
          text: It circles <spot>.
          wants: whatever makes a noise
          manner: Stalks whoever spoke last, or meddles with the box. Mimed meat distracts it for a round.
          threat: {rank: 3}
          special: Unless marked with dust or paint, it always strikes first.
      uses:
      - A bag of flour lies <nook>. A handful shows the outline of anything mimed.
      - A hat hangs in mid-air <spot>, on an invisible scythe trap [harm 2 dodge].
      - A purse [worth 2] hangs <spot>, high out of reach. Personne has taken away his ladder.
      levers:
      - at: side
        text: A clown’s carton of tin tacks lies <nook>. One under Personne’s thin slipper would make him yell.
        snag: He watches the ground, unless somebody holds his eye with a mime.
        rumour: The clowns planned a joke at <where>, and lost their nerve.
      - at: far
        text: Personne’s old teacher sits <spot>, very still. She knows that he has never had an encore, and could not refuse one.
        snag: She tells nothing until she has her white gloves, which Personne keeps on his table at <at deep>.
        rumour: The woman who taught him everything is at <where>.
      secrets:
      - at: near
        text: A sketch is tucked <nook>, of Personne with his arms round empty air. He mimed himself a wife and son years ago. A sound would end them too.
        out: A small invisible hand writes, “If Papa makes a sound, Mama and I stop.” Will the party use the tacks anyway, or seek another way while the air runs out?
        when: before
        end: If Personne makes a sound, his family is gone, and he hunts the party in silence. Otherwise he owes them a favour.
        rumour: Small footprints play by themselves at <where>.
      steps:
      - text: The tiger pads off to circle the box. The first child inside faints.
        move: {tiger: hub}
      - text: Personne mimes a gale to clear the place [harm 1 endure], and strides off to <at side>.
        move: {mime: side}
      - text: Personne returns to the box, and starts making it smaller.
        move: {mime: hub}
      - text: The box goes still. He begins a much larger one, for the town.
        move: {crowd: gone, mime: gone}
      gate:
        text: An invisible wall closes this way. It is twelve feet high, with invisible broken glass on top [harm 1 dodge].
        ways: Mime a ladder and a blanket, or feel along it for the invisible door.
      wandering:
      - An invisible piano is being lowered overhead. The rope creaks, and parts [harm 3 dodge].
      - Two clowns [threat 2] pass with a mimed plank, swinging it at head height.
      - An invisible dog arrives with its lead, and barks soundlessly at the nearest danger.
      errands:
      - goal: the critic
        lead: Torn-up reviews litter the way in.
        text: The county’s critic hides <spot>, in an invisible cage that shrinks whenever he speaks [harm 2 endure]. For one written rave from him, Personne would open the box and take a bow.
      - goal: the mimed key
        lead: Personne’s slipper prints go in, and come out lighter.
        text: An invisible key to the box lies <spot>, at the middle of a ring of invisible bear traps [harm 2 dodge]. Dust shows them all.
      ends:
      - If the box opens in time, the party gets the takings [worth 3]. The audience would like a refund.
      - If it does not, the town is boxed by morning, with the party’s belongings inside.
