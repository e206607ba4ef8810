troubles:
  fair-folk:
    about: Fairies of the old kind, who steal and never lie.
    signs:
    - Toadstools stand <spot>, in a perfect ring.
    - A purse lies <nook>, full of beech leaves.
    - A flint arrowhead lies <spot>, too small for any bow.
    - A log lies <spot>, wrapped in a baby’s shawl.
    - Dancing has worn a shoe to lace <spot>.
    - A horseshoe lies <spot>, torn down and scorched.
    - Faint music plays <nook>, and stops.
    - A mane’s worth of hair is knotted <spot>.
    - Hawthorn is in flower <spot>, whatever the month.
    - A bowl of cream stands <nook>, with the goodness gone.
    - A coat lies <spot>, with one sleeve turned inside out.
    - Footprints pass <spot>, and get gradually lighter.
    - Open scissors hang <spot>, on a red thread.
    - An apple lies <nook>, with one bite of ash.
    - A boy’s cap lies <spot>, full of white hair.
    spread:
    - This lies on one of their roads, and nothing built here has stood.
    - Those whom they tire of are put out here.
    - A midwife was once brought here blindfolded.
    - Mothers left sickly children here overnight, and begged for their true ones.
    - A man went in here for an hour, in his grandfather’s time.
    - Lights are seen here at the quarter days.
    plots:
    - titles: [The Changeling, Not Mine, Eggshells and Iron]
      avoid: [sewer, sunken-temple, wreck]
      shape: two-factions
      opening: Oona Garvin’s husband believes that she is a changeling, and has brought her here, out of the neighbours’ hearing, to burn it out of her. She is only ill. A fairy Lady has come to watch, and means to take her in earnest.
      hook: A little girl asks whether you know how to tell if someone is your mother. Her father and uncles have taken hers in there, to put her to the fire. A tall lady has been asking about her too, and left no footprints.
      rule: The fair folk cannot cross iron, and must answer truly while they are bound in it.
      rulings:
      - A line of nails bars a path to them.
      - A blade only wounds them. Binding takes a chain, and two people.
      - Iron does not hinder hounds, or anyone who has been christened.
      tick: whenever the party draws blood
      solution:
      - The party is tested by the Garvins, at <at hub>, and courted by the Lady, at <at far>.
      - They get the chain past her hounds, and rouse the doctor.
      - They make the Lady speak over Oona, then save Oona’s daughter.
      showdown:
        begins: When anyone touches Oona’s ropes, at <at deep>, the Garvins and the Lady both come. Donal demands the truth, and the Lady demands a nurse.
        each-round: The Garvins put the poker to whoever pleads for Oona. The hounds attack whoever threatens the Lady.
        won: Have the Lady tell Donal that Oona is mortal. She will if she is bound in iron, or if someone else swears to nurse her children for seven years.
        lost: The nails are scattered, and the Lady takes Oona for good. The Garvins turn on the party.
        after: Oona’s daughter has followed the party in. A fairy piper [threat 3] is dancing her from <at door> to <at far>. Somebody must pull her from the dance [harm 2 resist].
      pieces:
        men:
          who: the Garvins
          at: hub
          look: Four sleepless men, heating a poker.
          text: Donal, the husband, prays <spot>, in thick gloves.
          wants: the real Oona back
          manner: Test strangers with iron, and attack any who interfere. They call whoever defends Oona bewitched. Donal would believe only the Lady.
          threat: {rank: 2, number: 4}
          special: The poker burns [harm 2 dodge].
        lady:
          who: the Lady
          at: far
          look: A tall woman in green, hollow at the back like a tree.
          text: She sits <spot>, between two white hounds [threat 2].
          wants: a nurse for her children
          manner: Offers gold [worth 3] for clearing away Oona’s nails, and evades every question. Until she comes for Oona, she vanishes if threatened.
          threat: {rank: 4}
          special: Her glance blinds for a round [harm 1 resist].
        bride:
          who: Oona
          at: deep
          look: A feverish woman, tied to a chair, with one burned hand.
          text: She sits <spot>, inside a ring of nails.
          wants: to be known
          manner: Is no longer sure who she is, and longs to go with the Lady.
      uses:
      - A bag of horseshoes lies <nook>, enough to bar one path.
      - A hollow-backed child [threat 2] sits <spot>, watching. Bound in iron, it tells every rumour.
      - A heap of gold [worth 3] lies <spot>, under a thorn bough that stabs [harm 2 dodge]. Iron shows which coins are leaves.
      levers:
      - at: side
        text: A doctor lies <spot>, stunned until given water. Once he has told the brothers that it is fever, only Donal will fight.
        snag: A Garvin cousin [threat 2] stands over him, and calls him bewitched.
        rumour: The doctor was sent for, and got as far as <where>.
      - at: near
        text: An iron chain lies <spot>, long enough to bind the Lady when she comes for Oona.
        snag: It clanks, and her hounds come for its bearer.
        rumour: The brothers dropped some of their iron at <where>.
      secrets:
      - at: side
        text: A withered wooden doll is hidden <nook>, in a boy’s christening gown. There was a changeling in that family. It is Donal.
        out: The Lady whispers that Donal is hers, left in his cradle. His brothers would burn him for it. Does the party tell them, or let him go free?
        when: after
        end: If the brothers learn what Donal is, they burn him. If not, he never knows it himself.
        rumour: Old Mrs Garvin buried something at <where>, thirty years ago.
      steps:
      - text: The Garvins go to Oona, and put the question with the poker.
        move: {men: deep}
      - text: The Lady goes to <at hub>, and sends her hounds after whoever carries most iron.
        move: {lady: hub}
      - text: The Lady comes to the edge of the nails. Donal fetches lamp oil.
        move: {lady: deep}
      - text: Donal burns Oona, and waits for his true wife to come home.
        move: {bride: gone}
      gate:
        text: This way leads back to its own beginning, through thorns [harm 1 dodge].
        ways: Turn your coats inside out, drag iron along the ground, or take a fairy’s hand.
      wandering:
      - A Garvin cousin [threat 2] tests the party with a pan of embers.
      - An elf-shot comes from nowhere [harm 2 endure].
      - A piper passes. One of the party must save, or follow him to the next location [harm 0 resist].
      errands:
      - goal: Oona’s mother
        lead: A shawl is caught at the way in.
        text: Oona’s mother stands <spot>, led astray and bound in briars [harm 2 dodge]. She knows her daughter at once, and two of the brothers would heed her.
      - goal: the Lady’s child
        lead: A cradle song comes from within.
        text: A sickly fairy infant lies <spot>, guarded by a troll [threat 4]. The Lady would call off her hounds to have it back.
      ends:
      - If Oona lives and stays, she takes her daughter to another parish. She gives the party her ring [worth 2].
      - If Oona is lost, her daughter sets out a bowl for her every night.
    - titles: [The Teind, Every Seventh Year, Hold Me Fast]
      avoid: [crypt, gaol, priory, sewer, sunken-temple, wreck]
      shape: heist
      opening: Every seven years the fair folk pay Hell one stolen soul. This year it is Tam, a fiddler. They feast here, where Hell’s road opens. Whoever holds him through all his shapes, and quenches the last, may keep him.
      hook: A girl, eight months pregnant, is trying to climb in alone. The father is inside, and at midnight they give him to Hell. Shut your left eye to find him, she was told, then hold him fast, and quench him in well water. She has her mother’s silver.
      rule: Whoever shuts their left eye here sees through glamour, and breaks it by naming what they see.
      rulings:
      - Naming takes a round. A knight’s sword becomes a reed, or his armour bark.
      - The knights attack anyone with one eye shut.
      - Naming does not weaken the Queen. Tam’s shapes are real.
      tick: whenever the party eats, drinks or dances
      solution:
      - The party gets past the knights, and survives the Queen’s table, at <at hub>.
      - They free the midwife, and steal well water from <at far>.
      - They hold Tam, at <at deep>, and then save his girl from Hell’s collector.
      showdown:
        begins: When someone lays hold of the real Tam, wherever he is, the Queen cries out, and he begins to change.
        each-round: Tam takes his next shape, which is a bear, an adder, and last hot iron. Each hurts his holder [harm 2 endure]. Two knights attack the others.
        won: Keep hold of him through all three shapes. The holders may change. The iron must be quenched, or held until it cools, which costs a hand.
        lost: The Queen turns the last holder’s eyes to wood. The court sets out for <at door>, with Tam.
        after: Hell’s collector [threat 4] wants a forfeit for the delay. In her mother’s shape, he is leading Tam’s girl from <at door> to <at far>. Once he is named, he lets her go, and fights.
      pieces:
        queen:
          who: the Queen
          at: hub
          look: A woman in white and gold, too beautiful to look at.
          text: She presides <spot>.
          wants: not to pay with one of her own
          manner: Offers guests a poisoned feast [harm 1 endure]. She lets anyone try to hold Tam, and leaves fighting to her knights.
          threat: {rank: 5}
          special: Her touch turns an eye to wood [harm 2 resist].
        knights:
          who: the elf knights
          at: near
          look: Four shining knights, with thin wrists.
          text: They lean on their lances <spot>.
          wants: sport
          manner: Admit anyone who sings or dances, and hunt the rest. Each fears to be the teind.
          threat: {rank: 3, number: 4, armour: 2}
        tam:
          who: Tam
          at: deep
          look: Three young men with one face, playing the same slow air.
          text: They stand <spot>, garlanded.
          wants: to remember
          manner: Two are dead wood, under glamour. The real one has bleeding fingers, and knows nobody until he is held.
          threat: {rank: 1}
      uses:
      - An adder lies coiled <spot>, in the likeness of a silver cup [harm 2 dodge].
      - Dead leaves are heaped <spot>. Named, they are stolen gold [worth 3].
      - A white fawn is chained <spot>. Named, it is a wolf [threat 3], and turns on the knights.
      levers:
      - at: side
        text: A mortal midwife is chained <spot>. Freed, she anoints the party’s eyes, so that they see truly with both open.
        snag: Her chain is hung with bells, which bring the knights.
        rumour: A mortal midwife is kept at <where>.
      - at: far
        text: A pail of well water stands <spot>. It will quench Tam’s last shape, as common water will not.
        snag: A fairy horse [threat 3] is drinking from it. Any knight who sees it carried tries to spill it.
        rumour: Well water has been carried to <where>.
      secrets:
      - at: far
        text: Small shoes stand in a row <nook>. The teind must be paid, and the next in line is a stolen child of six.
        out: The Queen sets a child of six in Tam’s place. She will pay with a knight instead, if one of the party swears to be the next teind. Swear, or refuse?
        when: after
        end: Whoever swore has seven years. If nobody did, Tam hears the child in every tune.
        rumour: A child’s shoes have been seen at <where>.
      steps:
      - text: A dance sweeps mortals along every path [harm 1 resist]. The knights follow it to <at far>.
        move: {knights: far}
      - text: The Queen goes to kiss Tam goodbye, and looks hard at every guest’s eyes.
        move: {queen: deep}
      - text: The court leads Tam in procession to <at near>, and cuts down anyone in its way.
        move: {queen: near, tam: near, knights: near}
      - text: The ground opens, and the teind is paid.
        move: {queen: gone, tam: gone, knights: gone}
      gate:
        text: A wall of white fire closes this way [harm 2 resist].
        ways: Shut the left eye and name it as foxfire, or be led by a knight.
      wandering:
      - A page offers wine, which is grave water under glamour [harm 1 endure].
      - A mortal dancer [threat 1], on bleeding feet, clutches at the party and cannot stop.
      - A veiled dancer draws someone into an embrace of blackthorn [harm 2 dodge].
      errands:
      - goal: Tam’s own fiddle
        lead: A snapped string lies at the way in.
        text: A plain fiddle hangs <spot>, in a thorn that grips [harm 2 dodge]. At its sound Tam knows himself, and holds on too.
      - goal: a rowan tree
        lead: Red berries are scattered at the way in.
        text: A rowan sapling grows <spot>, with a bound troll [threat 3] set to gnaw it. A switch of it fells any knight at one blow.
      ends:
      - If Tam is won, his hair has turned grey. The girl pays her silver [worth 2].
      - If not, her child is born with his hands, and plays before it can speak.
    - titles: [The Stray Sod, Round and Round, The Hundred-Year Night]
      avoid: [barrow, crypt, lead-mine, sewer, sunken-temple, wizards-tower, wreck]
      shape: place
      opening: A crew sent to clear this place cut down a fairy thorn, and the place has closed on itself. Nobody can leave. Forty years have passed outside, in what is one day to them. When the stump flowers, the place will be gone for good.
      hook: An old woman has come to the way in daily for forty years. Her husband went in to do a morning’s work. Sometimes she sees him go by, still young. Turn your coats, she says, and you will see who keeps him. She gives you her savings.
      rule: Those who wear their coats inside out here, and those who do not, cannot see or touch each other.
      rulings:
      - Turning a coat takes a round. Voices carry either way.
      - Beasts count as unturned. Roots and Dangers strike everyone.
      - In either coat, the way out leads back in until the thorn is mended.
      tick: whenever the party tries to leave
      solution:
      - The party meets Gault, at <at hub>, and turns coats to escape him.
      - They gather the crew and the green bough, while the keeper hunts them.
      - They mend the thorn, at <at deep>, and then hold the way out.
      showdown:
        begins: When anyone touches the stump, at <at deep>, it splits to take a graft. Gault comes with his axe, and the keeper rises.
        each-round: Gault attacks someone whose coat is unturned. The keeper attacks someone whose coat is turned.
        won: Spend two rounds binding something living into the split, and the way out opens. Without the green bough, that means somebody’s arm, and the tree keeps it.
        lost: Gault kills Davit, and roots fling the party to <at far>. Ten more years go by outside.
        after: The way opens for all who have strayed in. Four deserters [threat 2 armour 1], two in turned coats, march from <at hub> to sack the village. Hold <at door> until they are beaten.
      pieces:
        keeper:
          who: the thorn’s keeper
          at: deep
          look: A small brown man, all knots, with sap running from his neck.
          text: He lies <spot>, seen only by those in turned coats.
          wants: the tree made whole
          manner: Wears his coat inside out, and attacks anyone with a blade drawn. Of the stump he says “Give it something living.”
          threat: {rank: 4}
          special: His thorns work inward [harm 2 endure].
        crew:
          who: the crew
          at: far
          look: Three labourers, in the clothes of forty years ago.
          text: They trudge past <spot>.
          wants: to be home by dark
          manner: Think that it is still that day, and will not leave work unless whistled. They will not believe the year. Davit is the old woman’s husband.
          threat: {rank: 1, number: 3}
        boss:
          who: Foreman Gault
          at: hub
          look: A red-eyed man, with an axe worn thin.
          text: He blazes a mark <spot>, beside hundreds of others.
          wants: to finish the job
          manner: Has guessed about the years, and gone mad. He orders strangers to dig, and attacks any who refuse or speak of pardon.
          threat: {rank: 3}
      things:
      - at: deep
        text: The thorn’s stump stands <spot>, bleeding, with one bud on it.
        rumour: It began with a tree, at <where>.
      uses:
      - A sheepskin coat lies <nook>. An enemy forced into it, inside out, counts as turned.
      - A lost bull [threat 4] stands <spot>, and charges anyone whose coat is unturned.
      - The crew’s pay [worth 3] hangs <spot>, in thorns that close on a hand [harm 2 dodge].
      levers:
      - at: side
        text: A cooking fire burns <spot>. One thorn bough on it is still green, and could be grafted to the stump.
        snag: It must be pulled from the flames [harm 1 dodge], and screams, which brings the keeper.
        rumour: The crew lit their fire at <where>.
      - at: near
        text: Gault’s whistle lies <nook>. The crew will follow it to the stump. If they beg pardon there, the keeper does not fight.
        snag: Gault hears it too, and comes to take it back.
        rumour: The foreman lost his whistle at <where>.
      secrets:
      - at: side
        text: Letters lie <nook>, thrown in over the years. Davit’s wife married again, and has grandchildren.
        out: The keeper offers to send the crew back forty years. Then the old woman’s second family will never have been born. Davit begs for it. Accept, or refuse?
        when: after
        end: If the crew go back, nobody is waiting outside. If not, Davit does not know his wife.
        rumour: Things thrown in from outside fetch up at <where>.
      steps:
      - text: A year passes outside. Gault goes to <at near>, hunting strangers with his axe.
        move: {boss: near}
      - text: The keeper goes to <at hub>, and thorns spring up behind him [harm 1 dodge].
        move: {keeper: hub}
      - text: The bud swells. Gault drives the crew to dig out the stump, and the keeper follows.
        move: {boss: deep, crew: deep, keeper: deep}
      - text: The thorn flowers. Those inside come out in a hundred years, as dust.
        move: {crew: gone, boss: gone}
      gate:
        text: Blackthorn has grown across this way. It bleeds if cut, and strikes back [harm 2 dodge].
        ways: Ask its pardon, crawl under unarmed, or leave an axe as a gift.
      wandering:
      - A starved shepherd [threat 2], long astray here, attacks anyone who will not lead him out.
      - A lost pedlar [threat 2], in a turned coat, kills for food.
      - A whole winter passes in a minute [harm 1 endure].
      errands:
      - goal: a haw from the tree
        lead: A thrush flies in, with something red.
        text: One berry lies <spot>, in the nest of a great shrike [threat 2]. Pressed into the stump, it serves as well as the bough.
      - goal: the surveyor
        lead: A measuring chain leads in, rusted through.
        text: The surveyor hangs <spot>, alive, in a cage of thorns [harm 2 dodge]. He marked the tree for felling, and the keeper would take his apology for the crew’s.
      ends:
      - If the thorn is mended, the party comes out five years late. They keep the old woman’s savings [worth 2].
      - If it flowers, the old woman dies waiting.
