// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as mt,$a as vo,$b as $e,$c as ke,A as K,Aa as V,Ab as Io,Ac as en,Ba as fo,Bb as Po,Bc as te,C as pe,Ca as ge,Cb as No,Cc as Lt,D as fe,Da as xt,Db as vt,Dc as ee,E as ct,Ea as ho,Eb as Lo,Ec as Rt,Fa as N,Fb as we,Fc as oe,G as jt,Ga as Z,Gb as Ro,Gc as ne,H as he,Ha as tt,Hb as bt,Hc as ae,Ia as b,Ic as on,Ja as st,Jb as Yo,Jc as se,K as qe,Ka as H,Kb as Co,Kc as _t,L as D,La as Q,Lb as kt,M as Ue,Ma as Et,Mb as Mo,Mc as nn,N as ze,Nb as Go,P as Ht,Pa as C,Pb as Bo,Pc as an,Q as Fe,Qa as Ft,Qb as Wo,Qc as sn,Ra as go,S as p,Sb as Do,Sc as rn,T as Ke,Ta as dt,Tb as U,Tc as be,U as k,Ua as et,Ub as nt,Uc as ln,V as j,Vb as jo,Vc as cn,Wa as It,Xa as Kt,Xb as Ho,Ya as wo,Yb as qo,Z as Ve,Za as $o,Zb as Uo,Zc as mn,_ as Qe,_a as yo,_b as Y,_c as un,a as Ce,aa as ut,ab as bo,ad as v,b as lt,ba as I,bb as ko,c as Bt,ca as Je,cb as _o,d as Me,da as S,db as To,dc as ye,e as Wt,ea as P,eb as So,f as r,fa as Xe,fb as Vt,ga as Ze,gb as pt,gc as zo,h as c,ha as to,hb as ft,i as W,ia as eo,ib as Oo,ja as At,jb as Ao,k as Ge,ka as R,kb as ht,kc as ve,l as Be,la as oo,lb as q,lc as Fo,m as x,ma as O,mb as rt,mc as Ko,na as qt,o as We,oa as no,ob as gt,oc as Vo,p as De,pa as ao,pb as wt,pc as Qo,q as X,qa as so,qb as Qt,qc as Jo,r as L,ra as ro,rb as $t,rc as Xo,s as Dt,sa as io,sb as xo,t as je,ta as lo,tb as Pt,u as F,ua as Ut,ub as Jt,v as He,va as co,vb as yt,wa as mo,wb as ot,wc as Zo,x as t,xa as uo,xb as Eo,xc as tn,y as at,ya as po,yb as Xt,yc as Zt,z as _,za as zt,zb as Nt}from"./chunk.js";var _e=(e,o,n={})=>r`<div class="shelf">
    ${e.map(a=>la(a,!o.some(s=>s.title===a.key),n[a.key]))}
  </div>`;function la(e,o,n){let{key:a,name:s,description:i}=e,l=r`<a class="button ${o?"primary":""}" href="/learn/${a}"
    >${t("Learn to play")}</a
  >`,m=b(t("Play a bot"),()=>Yt(e,n?.level),{kind:o?"":"primary",label:t("Play a bot at {title}",{title:pt(e)})}),d=r`<a class="button quiet" href="/new?title=${a}">${t("Play friends")}</a>`,u=r`<a class="button quiet daily" href="/puzzles/${a}"
    >${S("lightbulb")}${t("Today's puzzle")}</a
  >`;return r`
    <section class="card title-card" aria-label=${s}>
      ${wt(a,"banner")}
      <h2>${s}</h2>
      <p>${i}</p>
      ${n?.why?r`<small>${n.why}</small>`:c}
      <div class="ways-in">
        ${l} ${q()?c:[m,d]}
        <a class="button quiet" href="/rules/${a}">${t("Rules")}</a>
        ${q()?c:u}
      </div>
    </section>
  `}async function Yt({key:e},o="normal"){await rt();let a=await p("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:o}],visibility:"private"});await N(`/games/${a.id}`)}var ca=900,ma=38,ua=3e3,Tt=class{#t=new Map;#e={key:"",story:[]};constructor(o,n,a){this.shown=o,this.client=n,this.map=a}get story(){let{game:o,events:n}=this.shown,a=`${n.length} ${o.last_event_seq}`;if(a!==this.#e.key){let s=n.filter(({seq:i})=>i<=o.last_event_seq);this.#e={key:a,story:Lo(o,s,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:o,events:n}=this.shown,a=this.story.filter(({isUndone:m})=>!m);if(!o)return a.slice(Math.max(0,a.findLastIndex(({isTurn:m})=>m)));let s=m=>m.isTurn&&m.seat===o.seat&&we(m.events[0]),i=n.findLast(m=>m.seq===o.last_turn_seq&&we(m)),l=Math.max(i?.seq??0,a.findLast(s)?.seq??0);return a.filter(({seq:m})=>m>l)}get news(){let{lines:o}=this;return this.#o(o),o.flatMap(({seq:n,events:a})=>a.map(s=>({event:s,delay:this.#t.get(n)?.delay??0})))}view(o){let{lines:n}=this;this.#o(n);let a=n.filter(({seq:i})=>(this.#t.get(i)?.at??0)<=performance.now()),s=a.at(-1)??this.story.findLast(i=>!i.isUndone&&!n.includes(i));return r`
      <button class="ticker" ?disabled=${!o} @click=${o}>
        <span class="unseen">${t("The latest move:")}</span>
        ${s?W(s.seq,r`<span class="line ${s.text.length>ma?"long":""}">
                  ${s.seat===null?c:$t(s.seat)}<span>${s.text}</span>
                </span>`):c}
        ${o&&a.length>1?r`<small>${_("+{count} more","+{count} more",a.length-1)}</small>`:c}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:i})=>r`<span>${i} </span>`)}
      </p>
    `}#o(o){let n=o.filter(({seq:l})=>!this.#t.has(l)),a=So()?0:Math.min(ca,ua/o.length),s=performance.now(),i=Math.max(s-a,...o.map(({seq:l})=>this.#t.get(l)?.at??-1/0));for(let{seq:l}of n)i+=a,this.#t.set(l,{at:i,delay:Math.round(i-s)}),i>s&&setTimeout(x,i-s+1)}};var da=1100,re=class extends Mo{#t=-1;constructor(o,n,a,s){super(pa(o),[],s,new Map),this.positions=o.positions,this.lesson=n,this.guidance="";do this.#o();while(!this.game.result&&(this.step<a||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:o})=>o.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(o){let n=a=>JSON.stringify([this.lesson.targetsOf(a),a.map(s=>"tickets"in s?s:s.type)]);if(n(o)!==n(this.taught))return this.staged=void 0,P(t("That is allowed in a real game. For now, do as the guide says."));this.#o(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Me(da),this.signal.aborted)return;this.#o()}}#o(){let{taught:o,events:n,secrets:a=null,...s}=this.positions[++this.#t],i=this.#t+1,l=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let m of n)this.events.push({...m,seq:this.events.length+1,version:i,by:l});this.secrets=a,this.accept({...this.game,...s,version:i,last_event_seq:this.events.length,status:s.result?"finished":"running",legal_actions:o})}};function pa({options:e}){let o=[null,"easy"].map((a,s)=>({seat:s,bot_level:a,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:o,you:0,last_event_seq:0,annulled_reason:null}}async function dn({params:{title:e},query:o,signal:n}){if(!Object.hasOwn(kt,e))return V(404);let a=kt[e],{lesson:s}=a,[i,l,m]=await Promise.all([O(),yo(`recordings/${e}.json`),p("GET /v1/titles/{title}/maps/{map}",{title:e,map:s.map}),bo({title:e,key:s.map})]);if(!l)throw Fe();let d=i.find(y=>y.key===e),u=no(m,d),h=new re(l,s,Number(o.get("step")),n),[f,g]=[a.play(h,u),new Tt(h,a,u)],$=o.has("step"),T=!1;function w(y){let B=($?s.targetsOf(h.taught):[]).flatMap(z=>y.targets.find(ia=>ia.id===z)??[]).find(({chosen:z})=>!z);return{...y,targets:B?[B]:[],choose:z=>{T=!z&&!!B,z&&y.choose?.(z)},beacon:B&&vo(B)}}function E(y,G){if(!h.isMyTurn)return t("Now it is the bot's turn. Watch the board.");if(T&&!y)return t("Tap inside the blue ring.");let[J,B]=s.steps[h.step];return y&&G?B??J:J}let A=()=>r`
    <h2>${t("Learn by playing")}</h2>
    <p class="guide">${s.welcome}</p>
    <div class="actions">
      ${b(at("a lesson","Start"),()=>$=!0,{kind:"primary push"})}
    </div>
  `,M=()=>r`
    <section class="ending won">
      <h2 role="status">${S("trophy")}${t("You won")}</h2>
    </section>
    <p class="guide">${s.farewell}</p>
    ${f.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${t("Rules")}</a>
      ${b(t("Play a real game"),()=>Yt(d,"easy"),{kind:"primary push",disabled:h.isBusy})}
    </div>
  `;function ue(){let{game:y,step:G}=h,J=w(f.scene(g.news)),B=!J.beacon;h.guidance=E(B,s.targetsOf(h.taught).length>0),$&&!n.aborted&&location.search!==`?step=${G}`&&history.replaceState(history.state,"",`?step=${G}`);let de=s.steps.length,z=r`<small class="progress"
      >${t("{number} of {total}",{number:Math.min(G+1,de),total:de})}</small
    >`;return r`
      <div class="table lesson ${B?"ready":""} ${y.result?"over":""}">
        ${Qt("/",t("Leave the lesson"),pt(d),"",z)}
        ${Xt(y,y.state,y.waiting_on,a)} ${g.view()} ${Vt(J)}
        <section class="dock" aria-label=${t("Your move")}>
          ${y.result?M():$?f.dock():A()}
        </section>
        ${f.overlay?.()}
      </div>
    `}return{title:t("Learn {title}",{title:d.name}),fullScreen:!0,view:ue}}var fa="normal",ha=20,[ga,wa,$a]=[3,2,3];async function ie(e){let o=async({key:n,bot_levels:a})=>{let s={stage:"past",title:n,limit:ha},i=k()?(await p("GET /v1/games",s)).items:[];return[n,ya(a,i)]};return Object.fromEntries(await Promise.all(e.map(o)))}function ya(e,o){let n=o.flatMap(h=>va(e,h)??[]);if(!n.length)return{level:fa,why:""};let[{step:a}]=n,s=n.filter(h=>h.step===a).slice(0,ga),i=h=>s.filter(f=>f[h]).length,l=s[0].hasWon&&i("hasWon")>=wa,m=e[a+(l?1:i("hasLost")>=$a?-1:0)],d={bot:Pt(m??e[a]),last:Pt(e[a])};if(!m||m===e[a])return{level:e[a],why:t("Suggested: {bot}, as in your last game.",d)};let u=l?t("Suggested: {bot}, after your wins against {last}.",d):t("Suggested: {bot}, after some hard games against {last}.",d);return{level:m,why:u}}function va(e,o){let{you:n,seats:a,result:s,annulled:i}=o;if(n===null||!s||i)return null;let l=a.filter(({seat:d})=>d!==n).map(({username:d,bot_level:u})=>d?-1:e.indexOf(u??""));if(l.includes(-1))return null;let m=Nt(o)[n];return{step:Math.max(...l),hasWon:m===1,hasLost:m>(a.length+1)/2}}async function fn({signal:e}){k()||ht();let[o,n,a]=await Promise.all([O(),k()?ba(e):null,ka()]);return n?.current.length||n?.past.items.length||n?.calls.length?{title:t("My games"),view:()=>[pn(a),Ta(o,n)]}:{title:at("the home page, in a short tab","Play"),view:()=>[pn(a),_a(o)]}}async function ba(e){await I.whenKnown(),I.whenAnyComes(Z,e);let[o,n,a]=await Promise.all([R("GET /v1/games",{stage:"current"}),At("GET /v1/games",{stage:"past",limit:5}),mn()]),[s]=n.items,i=()=>O().then(ie),l=s?await oo(`levels-${s.id}-${s.you}`,i):{},m=({seats:g,you:$})=>g[$??-1].deadline??"9",d=o.filter(on);d.sort((g,$)=>m(g).localeCompare(m($)));let u=o.filter(g=>se(g).needsMe),h=o.filter(({status:g})=>g==="running"),f=[...new Set([...d,...u,...h,...o])];return{myTurn:d,current:f,past:n,calls:a,suggested:l}}async function ka(){let e=k();return!e||e.guest||e.kid?[]:(await R("GET /v1/groups",{})).filter(({role:o})=>o==="leader")}var pn=e=>e.length?r`<nav class="actions my-groups" aria-label=${t("My groups")}>
        ${e.map(({id:o,name:n})=>r`<a class="button small" href="/groups/${o}">${S("users")}<bdi>${n}</bdi></a>`)}
      </nav>`:c;function _a(e){let o=K("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>r`<a href="/sign-in">${n}</a>`});return r`
    <header class="hero">
      <h1>${t("All aboard")}</h1>
      <p>
        ${t("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${q()?r`<section class="card">${gt()}</section>`:c} ${_e(e,[])}
    ${k()||q()?c:r`<p class="centred faint">${o}</p>`}
  `}var Ta=(e,{myTurn:o,current:n,past:a,calls:s,suggested:i})=>r`
  <header class="heading">
    <h1>${t("My games")}</h1>
    <a class="button ${o.length?"":"primary"}" href="/new"
      >${S("plus")}${t("New game")}</a
    >
  </header>
  ${o.length?Sa(o):c} ${un(s)}
  ${_t(n,e,t("You have no game on. Start one below."))}
  ${k()?.guest?r`<p class="note">
          <span>${t("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${F("/sign-up")}>${t("Sign up to play anywhere")}</a>
        </p>`:c}
  ${a.items.length?r`<h2>${t("Past games")}</h2>
          ${_t(a.items,e,"")}${Et(a)}`:c}
  <h2>${t("Start a game")}</h2>
  ${_e(e,[...n,...a.items],i)}
`,Sa=e=>r`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${_("Take your turn","Take your turns",e.length)}</b>
      <span>${_("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${S("chevron-right")}
  </a>
`;var Oa=["check_in_opened","pairings_ready","tournament_invited"],hn={advanced:t("You went through to the next stage"),announced:t("A message from the organiser"),bye_given:t("You were given a round with no opponent"),deadline_changed:t("The round's deadline was moved"),eliminated:t("You were knocked out"),ladder_closed:t("This ladder was closed"),ladder_handed_over:t("This ladder was handed to you"),missed_check_in:t("You did not check in, and lost your place"),named_co_organiser:t("You were named a co-organiser"),place_given:t("You were given a place from the waiting list"),player_substituted:t("A substitute was brought in"),promoted:t("You moved up a division"),relegated:t("You moved down a division"),season_closed:t("A season has closed"),start_time_changed:t("The start was moved"),too_few_to_start:t("There were too few players to start"),tournament_cancelled:t("This tournament was cancelled"),tournament_finished:t("This tournament has finished"),tournament_handed_over:t("This tournament was handed to you"),tournament_won:t("You won"),withdrawn_as_absent:t("You missed your game, and were withdrawn")},Te=({type:e})=>Oa.includes(e),gn=e=>[...new Set(e.flatMap(({type:o,text:n})=>n?[]:hn[o]??[]))];async function wn({type:e},o){if(!o||!ye(o))return{competition:o};let n=$e(o)?e==="pairings_ready"&&!!await an(o):o.progress?.next_round_paired;return{competition:o,hasPairings:n}}async function $n(e){let{ladder_id:o,tournament_id:n}=e,a=n?await p("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await p("GET /v1/ladders/{ladder_id}",{ladder_id:o??""});return wn(e,a)}async function yn(e){let o=e.filter(({game_id:i})=>!i),n=await Promise.all([o.some(i=>i.ladder_id)?R("GET /v1/ladders",{mine:!0}):[],o.some(i=>i.tournament_id)?R("GET /v1/tournaments",{mine:!0}):[]]),a=({ladder_id:i,tournament_id:l})=>n.flat().find(({id:m})=>m===(i??l)),s=await Promise.all(o.map(i=>wn(i,a(i))));return i=>s[o.indexOf(i)]??{}}function le(e,o){let{competition:n}=o,a=X(e)??void 0,s=L(e)===a?xa(o):Aa(o),i=!n&&e.type==="ladder_closed",l=n&&ye(n)?L(e):a;return{heading:s||Ea(e,n?.you),needsMe:!!s,page:i?void 0:l}}var Aa=({hasPairings:e})=>e&&t("The next pairings are ready");function xa({competition:e}){if(!e?.you)return"";let o=e.you.status==="invited";if($e(e))return o&&t("You are invited to this ladder");if(o)return t("You are invited to this tournament");let{check_in_open:n,you:a}=e;return n&&Ct(a)&&!a.checked_in&&t("Check in now, or lose your place")}var Ct=e=>["active","paused","waiting"].includes(e?.status??"");function Ea({type:e},o){switch(e){case"ladder_invited":return Ct(o)?t("You have joined this ladder"):t("An invitation is closed");case"tournament_invited":return Ct(o)?t("You have joined this tournament"):t("An invitation is closed");case"ladder_removed":return Ct(o)?t("You are back in this ladder"):t("You were removed from this ladder");case"tournament_removed":return Ct(o)?t("You are back in this tournament"):t("You were removed from this tournament");case"membership_paused":return o?.status==="paused"?t("You are paused in this ladder"):t("Your pause has ended");case"check_in_opened":return o&&"checked_in"in o&&o.checked_in?t("You have checked in"):t("There is no need to check in now");case"pairings_ready":return t("No pairings are waiting now");default:return hn[e]??t("There is news")}}var vn=140,kn={cancel_declined:t("An offer to cancel was declined."),challenged:t("You were challenged to this game."),forfeited:t("A player forfeited on time."),message_sent:t("A message was sent in the chat."),paired:t("The ladder started this game."),plan_stopped:t("Your plan was stopped."),resigned:t("A player resigned."),round_scored:t("A round was scored."),take_back_declined:t("A take-back was declined."),timed_out:t("Your time ran out, so a bot took your turn."),rival_timed_out:t("A player's time ran out, so a bot took their turn."),turns_taken_back:t("A turn was taken back."),vacation_spent:t("A day of vacation saved you from a time-out.")},Mt={content_removed:t("Something that you wrote has been removed"),muted:t("You have been muted"),reinstated:t("Your account is no longer suspended"),renamed:t("Your username has been changed"),report_dismissed:t("A moderator has read your report, and taken no action"),report_made:t("A report waits for a moderator"),report_upheld:t("A moderator has acted on your report"),suspended:t("Your account was suspended"),unmuted:t("You can write again"),warned:t("You have been warned")};function Se({type:e,text:o}){return!o||e in Mt?o??"":e==="announced"?t("The organiser writes: {text}",{text:o}):vt(e,o)}function _n(e,o){let n=new Set(e.map(({type:l})=>l));n.has("player_forfeited")&&n.delete("forfeited");let a=o.seats[o.you??-1],s=o.status==="running"&&a?.status==="playing",i=_("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",o.time_outs_to_forfeit-(a?.time_outs??0));return[...n].flatMap(l=>[kn[l],l==="timed_out"&&s&&i]).filter(Boolean).join(" ")}var bn={...Mt,challenged:t("You have been challenged."),deadline_near:t("Your time is running out."),group_invited:t("You are invited to a group."),invited:t("You are invited to a game."),ladder_invited:t("You are invited to a ladder."),paired:t("A ladder game has started."),take_back_asked:t("A player asks to take back their turn."),timed_out:kn.timed_out,vacation_ended:t("Your vacation has ended, and a game waits for you.")};async function Tn(e){let o=e.tournament_name??e.ladder_name;if(bn[e.type]||!o)return bn[e.type];let n=e.text?Pa(Se(e)):await Ia(e);return n&&t("{name}: {news}",{name:o,news:n})}async function Ia(e){if(e.type==="round_started")return t("Your next game has started.");if(e.game_id||!(e.tournament_id||Te(e)))return"";let{heading:o,needsMe:n}=le(e,await $n(e));return n||!Te(e)?o:""}function Pa(e){let o=[...e];return o.length>vn?`${o.slice(0,vn).join("")}…`:e}var Na=40,La=5,Sn=100,On=0;async function An({signal:e,isReload:o}){if(!k())return V(401);await I.whenKnown(),I.whenAnyComes(Z,e);let[n,a]=await Promise.all([p("GET /v1/me/overview",{}),O()]),s=Number(n.last_notification_id);o||(On=s-n.unread_notifications);let i=String(Math.max(0,s-ut)),{items:l}=await p("GET /v1/me/notifications",{after:i,limit:ut}),m=Ra(l),[d,u]=await Promise.all([Ya(m),yn(m.map(({latest:f})=>f))]);!e.aborted&&l.some(({read:f})=>!f)&&I.markRead(m[0].latest.id);function h(f){let g=d.get(f.game_id??""),$=f.ladder_name??f.tournament_name;if(g){let{text:T,needsMe:w}=se(g);return{heading:T,subject:Ca(g,a,$),page:L(f),needsMe:w}}if(f.game_id&&$)return{heading:t("You no longer have this seat"),subject:$,page:X(f)??void 0};if(f.game_id)return{heading:t("You gave up your seat"),subject:t("A private table")};if(f.type in Mt){let T=L(f)===location.pathname?void 0:L(f);return{heading:Mt[f.type],subject:t("Moderation"),page:T}}return f.type==="group_invited"?{heading:t("You were invited to a group"),subject:t("Groups"),page:"/groups"}:f.type==="disk_filling"?{heading:t("The server's disk will soon be full"),subject:t("Health"),page:L(f)}:f.type==="server_restored"?{heading:t("The server was restored"),subject:t("Recent turns may be lost")}:{...le(f,u(f)),subject:$??""}}return{title:t("Inbox"),view:()=>r`
      <header class="heading">
        <h1>${t("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${t("Notifications")}</a>
      </header>
      ${U(m,f=>Ma(f,h(f.latest),d.get(f.latest.game_id??"")),t("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Ra(e){let o=new Map;for(let n of e.toReversed()){let a=L(n)==="/inbox"?n.type:L(n),s=o.get(a)??{id:a,latest:n,fresh:[]};Number(n.id)>On&&s.fresh.unshift(n),o.set(a,s)}return[...o.values()].filter(({fresh:n},a)=>n.length||a<Na)}async function Ya(e){let o=e.flatMap(({latest:s})=>s.game_id??[]),n=[];for(;o.length;){let s=o.splice(0,Sn).join();n.push(p("GET /v1/games",{ids:s,limit:Sn}))}let a=(await Promise.all(n)).flatMap(({items:s})=>s);return new Map(a.map(s=>[s.id,s]))}function Ca(e,o,n){let[a,s]=[ft(o,e.title),Eo(e)];return n?t("{title} with {names}, in {competition}",{title:a,names:s,competition:n}):s?t("{title} with {names}",{title:a,names:s}):a}function Ma({latest:e,fresh:o},{heading:n,subject:a,page:s,needsMe:i},l){let m=o.length?o:[e],d=[...l?[_n(m,l)]:gn(m).filter(h=>h!==n),...m.map(Se).filter(Boolean).slice(-La)],u=r`
    <span class="lines">
      <b class=${i?"call":c}>${n}</b>
      <small>${a}</small>
      ${d.filter(Boolean).map(h=>r`<small class="told said" .textContent=${h}></small>`)}
    </span>
    <span class="lines end">
      ${o.length?r`<span class="pill bright">${t("New")}</span>`:c}
      <small>${qe(e.at)}</small>
    </span>
  `;return s?r`<a class="row" href=${s}>${u}</a>`:r`<div class="row">${u}</div>`}async function xn({query:e}){let[o]=await Promise.all([O(),ht()]),n=await ie(o),a=new jo(o,e.get("title")),s=e.get("invite"),i=[{choice:s?"invite":"open"}],l=()=>n[a.title.key],m=()=>i.slice(0,a.title.max_players-1),d=({choice:g})=>["open","invite",...a.title.bot_levels].includes(g)?g:l().level;function u(g,$){let T=$+1,w=[Y("open",j()?t("Anyone in my groups"):t("Anyone with the link")),Y("invite",t("A player by name")),...a.title.bot_levels.map(M=>Y(M,Pt(M)))],E=M=>{g.choice=M,x()},A=()=>i=m().filter(M=>M!==g);return r`
      <div class="seat-fields">
        ${$t(T)}
        <div class="stack">
          ${W(a.title.key,dt(t("Player {number}",{number:T+1}),`seats.${T}.kind`,w,{value:d(g),onChange:E}))}
          ${g.choice==="invite"?Ft(t("Their username"),`seats.${T}.username`,{value:$?null:s}):c}
        </div>
        ${m().length>=a.title.min_players?st("x",t("Remove player {number}",{number:T+1}),A):c}
      </div>
    `}async function h(g){let $=m().map(d).map((E,A)=>E==="invite"?{kind:E,username:g.text(`seats.${A+1}.username`)}:E==="open"?{kind:E}:{kind:"bot",level:E}),T={title:a.title.key,seats:[{kind:"me"},...$],options:Ho(a.title,g),clock:Uo(g),visibility:g.isOn("public")?"public":"private",chat:g.isOn("chat")};await rt();let w=await p("POST /v1/games",{},T);await N(`/games/${w.id}`)}let f=()=>r`
    ${a.titleField()}
    <fieldset>
      <legend>${t("Your rivals")}</legend>
      ${Ge(m(),g=>g,u)}
      ${l().why?r`<small>${l().why}</small>`:c}
      ${m().length<a.title.max_players-1?b(t("Add a player"),()=>i=[...m(),{choice:l().level}],{kind:"quiet",icon:"plus"}):c}
    </fieldset>
    ${a.optionFields("presets")} ${qo()} ${Ga(e.has("public"))}
    ${et(t("Allow chat"),"chat",{on:!0})}
  `;return{title:t("New game"),view:()=>r`
      <div class="narrow stack">
        <h1>${t("New game")}</h1>
        ${q()?r`<div class="card">${gt()}</div>`:C(f(),t("Create game"),h,{kind:"card long"})}
      </div>
    `}}function Ga(e){if(j()){let n=t("They will find it under Tables. Nobody else can see your games.");return et(t("Show it to my groups"),"public",{on:!0,hint:n})}let o=t("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return et(t("Public"),"public",{on:e,hint:o})}async function En({params:e}){let[o,n,a]=await Promise.all([p("GET /v1/players/{username}",{username:e.username}),O(),k()?R("GET /v1/me/blocks",{}):[]]),{username:s,account_id:i,away_until:l}=o,m={date:D(o.created_at)},u=a.some(w=>w.account_id===i)?H(t("Unblock"),()=>p("DELETE /v1/me/blocks/{username}",{username:s})):H(t("Block"),()=>p("PUT /v1/me/blocks/{username}",{username:s})),h=r`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:s})}"
      >${t("Invite")}</a
    >
    ${k()?u:c} ${Zt(o)}
  </div>`,f=({title:w,games:E,wins:A})=>r`
    <div class="row">
      ${wt(w,"thumbnail")}
      ${nt(ft(n,w),_("Won {wins} of {count} game","Won {wins} of {count} games",E,{wins:A}))}
    </div>
  `,g=w=>r`
    <a class="row" href=${je(w.ladder_id,s)}>
      ${nt(w.ladder_name,_("{count} game","{count} games",w.games))}<b
        >${nn(w)}</b
      >
    </a>
  `,$=w=>{let E=[w.season&&t("Season {number}",{number:w.season}),ft(n,w.title),_("{count} player","{count} players",w.players),D(w.at)];return r`
      <a
        class="row"
        href="/tournaments/${w.tournament_id}${w.season?`?stage=${w.season}`:""}"
      >
        ${S("trophy")}
        ${nt(r`<bdi>${w.tournament_name}</bdi>`,E.filter(Boolean).join(" · "))}
      </a>
    `},T=w=>r`
    <a class="row" href="/games/${w.game_id}">
      ${nt(ft(n,w.title),D(w.created_at))}
      <span>${t("{place} of {players}",{place:jt(w.rank),players:w.seats})}</span>
    </a>
  `;return{title:s,view:()=>r`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${s}</bdi></h1>
          <p class="faint">
            ${o.bot_account?t("A program, playing since {date}.",m):t("Playing since {date}.",m)}
            ${l?t("On vacation until {date}.",{date:D(l)}):""}
          </p>
        </div>
        ${i===k()?.id?c:h}
      </header>
      ${U(o.records,f,t("No finished games yet."))}
      ${o.tournament_wins.length?r`<h2>${t("Tournaments won")}</h2>
              ${U(o.tournament_wins,$,"")}`:c}
      ${o.ratings.length?r`<h2>${t("Ladders")}</h2>
              ${U(o.ratings,g,"")}`:c}
      ${o.recent_games.length?r`<h2>${t("Recent games")}</h2>
              ${U(o.recent_games,T,"")}`:c}
    `}}var In=e=>r`<b>${e}</b>`;async function Pn({params:e}){let o=(await O()).find(({key:n})=>n===e.title);return!o||!(o.key in kt)?V(404):{title:t("How to play {title}",{title:o.name}),view:()=>r`
      <article class="card prose narrow">
        ${wt(o.key,"banner")}
        <h1>${o.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${o.key}">${t("Learn to play")}</a>
          ${b(t("Play a bot"),()=>Yt(o))}
        </div>
        ${kt[o.key].rules()}
        <h2>${t("Taking a turn")}</h2>
        <p>
          ${t("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${K("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:In})}
        </p>
        <p>
          ${K("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:In})}
        </p>
        <p>
          ${t("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Ba=[Y("anyone",t("Anyone")),Y("groups",t("Only people in my groups")),Y("nobody",t("Nobody"))];async function Nn(){let e=await p("GET /v1/me/privacy",{}),o=Q(async a=>{let s=a.text("invitations"),i=a.isOn("chat"),l={...s!==e.invitations&&{invitations:s},...i!==e.chat&&{chat:i}};await p("PATCH /v1/me/privacy",{},l),P(t("Saved."))}),n=[dt(t("Who may invite me"),"invitations",Ba.slice(j()?1:0),{value:e.invitations,hint:t("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),et(t("Chat at tables"),"chat",{on:e.chat,hint:t("With this off, you send no messages and see none.")})];return()=>r`
    <section class="card">
      <h2>${t("Invitations and chat")}</h2>
      ${C(n,t("Save"),o)}
    </section>
  `}var Ln=({guardian_group_name:e})=>r`
  <section class="card" aria-label=${t("Kid mode")}>
    <h2>${t("Kid mode is on")}</h2>
    <p>
      ${t("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${e?t("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:e}):t("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var Wa=[Y("auto",t("As the device has it")),Y("light",t("Light")),Y("dark",t("Dark"))];async function Rn(){let[e,o,{mail:n},{items:a},s]=await Promise.all([mt(),R("GET /v1/me/blocks",{}),qt(),p("GET /v1/me/revocations",{}),Ut()]),i=e.kid?await p("GET /v1/me/privacy",{}):null,l=({username:m,created_at:d})=>r`
    <div class="row">
      ${nt(m,t("Since {date}",{date:D(d)}))}
      ${H(t("Unblock"),()=>p("DELETE /v1/me/blocks/{username}",{username:m}),{kind:"small",label:t("Unblock {name}",{name:m})})}
    </div>
  `;return()=>r`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?r`<p>${t("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:c}
      <div class="actions">
        ${e.guest?r`<a class="button primary" href=${F("/sign-up")}>${t("Sign up")}</a>
                <a class="button" href="/sign-in">${t("Sign in")}</a>`:b(t("Sign out"),()=>Ve().then(()=>N("/")))}
        <a class="button quiet" href=${Dt(e.username)}>${t("My profile")}</a>
      </div>
      ${wo()}
      ${dt(t("Colours"),"theme",Wa,{value:ko(),onChange:_o})}
    </section>
    ${i?Ln(i):c} ${e.guest||e.kid?c:Zo(s)}
    ${e.guest||e.kid?c:Da(e,n)}
    ${e.guest?c:ja(e,a[0])}
    <section class="card">
      <h2>${t("Blocked players")}</h2>
      ${U(o,l,t("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${qa(e,!i?.guardian_group_name)}
  `}function Da({email:e,email_verified:o,pending_email:n},a){let s=n??(o?null:e)??"",i=Q(async h=>{await p("PUT /v1/me/email",{},{email:h.text("email")||null,password:h.exact("password")}),h.clear(),P(t("Saved."))}),l=async()=>{await p("POST /v1/me/email/resend",{}),P(a==="sent"?t("A new link is on its way."):t("The host has a new link for you."))},[m,d]=a==="sent"?[t("Open the link that was sent to {address}.",{address:s}),t("Send it again")]:[t("Ask the host for the link that confirms {address}.",{address:s}),t("Make a new link")],u=[Ft(t("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),It("current",t("Your password"))];return r`
    <section class="card">
      <h2>${t("Email")}</h2>
      ${a==="sent"?c:r`<p class="faint">${t("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${s&&a!=="none"?r`<p class="note">
              <span>${m}</span>
              ${b(d,l,{kind:"small"})}
            </p>`:c}
      ${C(u,t("Save address"),i,{button:""})}
    </section>
  `}function ja({username:e},o){let n=Q(async s=>{await p("PUT /v1/me/password",{},{password:s.exact("password"),new_password:s.exact("new_password")}),s.clear(),P(t("Your password is changed, and your other devices are signed out."))}),a=[r`<input hidden autocomplete="username" value=${e} />`,It("current",t("Current password")),It("new",t("New password"),"new_password")];return r`<section class="card">
    <h2>${t("Password")}</h2>
    <p class="faint">
      ${t("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${C(a,t("Change password"),n,{button:""})}
    ${o?Ha(o):c}
  </section>`}function Ha({at:e,devices:o,personal_tokens:n,apps:a=[],webhooks:s,email_addresses:i,second_factor:l}){let m={[t("Devices signed out")]:o,[t("Personal tokens revoked")]:n,[t("Apps disconnected")]:a,[t("Webhooks removed")]:s,[t("Email addresses dropped")]:i,[t("Switched off")]:l?[t("Second factor")]:[]},d=Object.entries(m).filter(([,h])=>h.length),u=([h,f])=>r`<div class="row">${nt(h,ct(f))}</div>`;return r`<h3>${t("Last changed on {date}",{date:D(e)})}</h3>
    ${U(d,u,t("There was nothing to revoke."))}`}function qa({guest:e},o){let n={title:t("Delete your account?"),text:t("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:t("Delete for good"),fields:e?void 0:It("current")},a=async s=>{await Qe(s.exact("password")||null),await N("/")};return r`
    <section class="card">
      <h2>${t("Your data")}</h2>
      <div class="actions">
        ${b(t("Download it all"),()=>po(Ke("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${o?b(t("Delete account"),()=>bt(n,a)):c}
      </div>
    </section>
  `}async function Cn(e){let[{mail:o,types:n},a,s]=await Promise.all([qt(),rn(null),mt()]);tt(e);let i=a.find(({id:$})=>$===so()),l=a.find(({kind:$})=>$==="email"),m=o!=="sent",d={enable:ro,on:t("Turn on push"),off:t("Turn off push")},u={enable:()=>l?Ae(l,{active:!0}):p("POST /v1/me/channels",{},{kind:"email"}),on:t("Turn on email"),off:t("Turn off email"),isOnlyKept:m},h=$=>r`<a href="/settings/account">${$}</a>`,f=()=>r`
    <section class="card" aria-label=${t("By email")}>
      <h2>${t("By email")}</h2>
      ${m?r`<p class="note">${t("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:c}
      ${s.email_verified?Yn(l,n,u):r`<p class="faint">
              ${K("First add and confirm an address, under <link>Account</link>.",{link:h})}
            </p>`}
    </section>
  `,g=()=>r`
    <section class="card" aria-label=${t("To a webhook")}>
      <h2>${t("To a webhook")}</h2>
      <p class="faint">${t("For Discord, Slack or a program of your own.")}</p>
      ${cn(a)}
    </section>
  `;return()=>r`
    <section class="card" aria-label=${t("On this device")}>
      <h2>${t("On this device")}</h2>
      ${ao()?Yn(i,n,d):r`<p class="faint">
              ${t("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${o==="none"||s.kid&&!s.email_verified?c:f()}
    ${s.kid?c:g()}
  `}var Ae=({id:e},o)=>p("PATCH /v1/me/channels/{channel_id}",{channel_id:e},o),Oe=({types:e},o)=>e?.includes(o)??!0;function Yn(e,o,{enable:n,on:a,off:s,isOnlyKept:i}){if(!e?.active)return r`
      ${i?c:r`<p class="faint">${t("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?r`<p>${be(e)}</p>`:c}
      <div class="actions">${H(a,n,{kind:"primary"})}</div>
    `;let l=Q(async d=>{await Ua(e,o,d.all("types")),P(t("Saved."))}),m=Object.entries(o).map(([d,u])=>et(u,"types",{value:d,on:Oe(e,d)}));return r`
    <p>${t("It is on.")} ${be(e,i)}</p>
    <div class="actions">
      ${H(s,()=>Ae(e,{active:!1}))} ${ln(e)}
    </div>
    <details>
      <summary>${t("Choose what to hear of")}</summary>
      ${C(m,t("Save"),l,{kind:"tight"})}
    </details>
  `}async function Ua(e,o,n){let a=(await R("GET /v1/me/channels",{})).find(({id:l})=>l===e.id)??e,s=Object.keys(o),i=s.filter(l=>n.includes(l)===Oe(e,l)?Oe(a,l):n.includes(l));await Ae(e,{types:i.length<s.length?i:null})}var Mn=pe;async function Gn(e){let o=await p("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:a,max_seconds:s,refill_seconds_per_day:i}=o;tt(e);let l={left:he(a),most:he(s)},m=n?t("Away until {when}",{when:Ue(n)}):t("Going away?");return()=>r`
    <section class="card">
      <h2>${m}</h2>
      <p>
        ${t("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?t("After this one you have {left} left, of at most {most}.",l):t("You have {left} left, of at most {most}.",l)}
        ${_("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(fe/i))}
        <progress value=${a/s}></progress>
      </label>
      ${za(o)}
    </section>
  `}function za({away_until:e,bank_seconds:o}){if(e){let s=()=>p("DELETE /v1/me/vacation",{});return r`<div class="actions">
      ${H(t("I am back"),s,{kind:"primary"})}
    </div>`}if(o<Mn)return r`<p class="note">
      ${t("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=Q(s=>p("PUT /v1/me/vacation",{},{seconds:s.seconds("seconds"),only_if_present:!0})),a=go(t("Time away"),"seconds",{units:[fe,pe],min:Mn,max:o,optional:!0,hint:t("Leave it empty to use all that you have. Coming back early returns the rest.")});return C(a,t("Start vacation"),n)}var Fa=[["account",t("Account"),Rn],["notifications",t("Notifications"),Cn],["privacy",t("Privacy"),Nn],["safety",t("Safety"),async()=>(await ke()).safetySection()],["vacation",t("Vacation"),Gn],["apps",t("Apps"),async()=>(await ke()).appsSection()],["tokens",t("Tokens"),zo]],Bn=()=>Fa.filter(([e])=>e!=="tokens"||!j());async function xe({params:{section:e="account"},signal:o}){let[,n,a]=Bn().find(([l])=>l===e)??[];if(!n||!a)return V(404);if(!k())return V(401);let s=await a(o),i=Bn().map(([l,m])=>r`<a href="/settings/${l}" aria-current=${l===e?"page":c}
        >${m}</a
      >`);return{title:n,view:()=>r`
      <div class="narrow stack">
        <h1>${t("Settings")}</h1>
        <nav class="tabs" aria-label=${t("Settings")}>
          ${i}<a href="/groups">${t("Groups")}</a>
        </nav>
        ${s()}
      </div>
    `}}async function Wn({signal:e}){let[o,n,a]=await Promise.all([O(),At("GET /v1/games",{status:"open",limit:50}),At("GET /v1/games",{visibility:"public",status:"running",limit:10})]);tt(e);let s=j()?t("Nobody in your groups is waiting. Open a table, and they can join it."):t("Nobody is waiting. Open a table, and others can join it."),i=()=>r`
    <h2>${t("Games to watch")}</h2>
    ${_t(a.items,o,t("No public game is being played now."))} ${Et(a)}
  `;return{title:t("Tables"),view:()=>r`
      <header class="heading">
        <h1>${t("Tables")}</h1>
        <a class="button primary" href="/new?public">${S("plus")}${t("Open a table")}</a>
      </header>
      ${_t(n.items.filter(Ka),o,s)} ${Et(n)}
      ${j()?c:i()}
    `}}var Ka=e=>Rt(e)>0&&(e.visibility==="public"||e.you===null&&!ot(e));var Va=100,Dn=({story:e,lines:o})=>r`
  <div class="feed" role="group" aria-label=${t("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Va).map(n=>{let{seat:a,text:s,isUndone:i}=n;return r`<li
          class="${a===null?"milestone":""} ${o.includes(n)?"new":""}"
        >
          ${a===null?c:$t(a)}
          ${i?r`<s>${s}</s> <small>${t("taken back")}</small>`:r`<span>${s}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Gt=(e,o,n)=>r`<a class="button" href=${e}>${S(o)}${n}</a>`;function jn(e,o,n){let{game:a}=e;return r`
    <div class="menu">
      <div class="actions">
        ${Gt(`/rules/${o.key}`,"book-open",t("Rules"))}
        ${Gt(`/learn/${o.key}`,"lightbulb",t("Learn to play"))}
        ${Gt(`/games/${a.id}/replay`,"history",t("Replay"))}
        ${a.ladder_id?Gt(`/ladders/${a.ladder_id}`,"trophy",t("Ladder")):c}
        ${a.tournament_id?Gt(`/tournaments/${a.tournament_id}`,"trophy",t("Tournament")):c}
        ${a.visibility==="public"?tn(`/games/${a.id}`,o.name):c}
        ${e.isPlaying?[Co(e,n),Xa(e,n)]:c}
      </div>
      <ul class="plain">
        ${a.seats.map(s=>{let i=yt(a,s.seat),l=s.time_outs?_("{count} time-out","{count} time-outs",s.time_outs):"";return r`<li>
            ${s.username?r`<a href=${Dt(s.username)}>${i}</a>`:i}
            <small>${Jt(s)??l}</small>
            ${s.bot_level?c:Zt(s,a.id)}
          </li>`})}
      </ul>
      ${Ee(a,o)}
    </div>
  `}var Ee=(e,o)=>Do([[t("Clock"),ze(e.clock)],[t("If it runs out"),Ja(e.time_outs_to_forfeit)],[t("Take-backs"),e.allows_take_backs?t("Allowed, unless something hidden has been seen since"):t("Not allowed")],[t("Who can watch"),Qa(e)],...Ao(o,e.options),...e.seeded?[[t("Deal"),t("May be known: chosen, or restored from a backup")]]:[]]);function Qa({sealed:e,visibility:o,creator_id:n}){return e?t("Only the players, until the round ends"):o==="public"?t("Anyone"):n?t("Only the players"):t("Only members and organisers")}var Ja=e=>_("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Xa(e,o){let n={title:t("Resign this game?"),text:e.game.seats.length>2?t("You will rank below everyone who stays. If others play on, a bot takes your seat."):t("The game ends, and you lose it."),yes:t("Resign")},a=async()=>{e.accept(await p("POST /v1/games/{game_id}/resign",e.where)),o()};return b(t("Resign"),()=>bt(n,a),{icon:"flag"})}var Ie=({tournament_id:e,cancel_reason:o})=>!!e||o==="reseated";async function Hn(e){let o={},n=Wt(async()=>{let{game:s}=e;s.status==="running"||!Ie(s)||!e.mySeat||(I.whenAnyComes(a,e.signal),o=await(s.tournament_id?Za(s.tournament_id,s):ts(s)),x())}),a=()=>{Bt(n,e.signal).catch(()=>{})};return e.listeners.push(({type:s})=>{(s==="game_finished"||s==="game_cancelled")&&e.refresh().then(a)}),await n(),{view(){let{game:s}=e,{note:i,gameId:l}=o,m=s.cancel_reason==="reseated",d=r`<a class="button primary" href="/games/${l}"
        >${m?t("The new game"):t("Next game")}</a
      >`,u=r`<a class="button ${l?"":"primary"}" href=${X(s)}
        >${s.tournament_id?t("Tournament"):t("Ladder")}</a
      >`;return r`
        ${i?r`<p class="note" role="status">${i}</p>`:c}
        ${W(l,r`<div class="actions">${l?d:c}${u}</div>`)}
      `}}}async function Za(e,o){let{your_game_id:n,you:a,status:s}=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return n&&n!==o.id?{gameId:n}:s==="finished"?{note:t("The tournament has finished.")}:s!=="running"?{}:a?.status==="active"?{note:t("Any next game will show here.")}:{note:t("You are no longer in the tournament.")}}async function ts(e){let o={ladder_id:e.ladder_id??"",mine:!0,status:"running"},n=({account_id:i})=>e.seats.some(l=>l.account_id===i),{items:a}=await p("GET /v1/games",o);return{gameId:a.find(i=>i.created_at>e.created_at&&i.seats.every(n))?.id}}var[es,os]=["(min-width: 900px) and (min-height: 600px)","Escape"],Pe=()=>matchMedia(es).matches,ce=class{#t=null;constructor(o,n){this.usual=o,n.addEventListener("abort",()=>ge(this.close))}open(o){this.#t=o,Pe()||fo(this.close),x()}isOpen(o){return this.#t===o}close=()=>{this.#t=null,ge(this.close),x()};tab(o){let n=this.#e===o,a=n?0:o.unread?.()??0,s=a?_("{panel}, {count} unread","{panel}, {count} unread",a,{panel:o.name}):o.name,i=()=>this.isOpen(o)?this.close():this.open(o);return r`<span class="tab">
      ${st(o.icon,s,i,{pressed:n})}
      ${a?r`<span class="count" aria-hidden="true">${a}</span>`:c}
    </span>`}view(){let o=this.#e;if(!o)return c;let n=a=>a.key===os&&this.close();return r`
      <section class="panel" aria-label=${o.name} @keydown=${n}>
        <header>
          <h2>${o.name}</h2>
          ${st("x",t("Close"),this.close)}
        </header>
        ${o.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Pe()}get#e(){return this.#t??(Pe()?this.usual():null)}};async function qn(e){let o=null,n=e.game.rematch_id,a=Wt(async()=>{!n||!e.mySeat||(I.whenAnyComes(s,e.signal),o=await p("GET /v1/games/{game_id}",{game_id:n}),x())}),s=()=>{Bt(a,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,s())}),await a();let i=u=>()=>u().finally(a),l=u=>N(`/games/${u.id}`),m=b(t("Rematch"),i(()=>p("POST /v1/games/{game_id}/rematch",e.where).then(l)),{kind:"primary"});function d(u){let h=r`<a class="button primary" href="/games/${u.id}"
      >${t("Go to the rematch")}</a
    >`,f=i(()=>ae(u));if(u.status==="cancelled")return[t("The rematch is off. {reason}.",{reason:te(u)}),m];if(u.status==="finished")return[t("The rematch has been played."),h];if(u.status==="running")return[t("The rematch has started."),h];if(!ot(u))return[t("The rematch waits for {names}.",{names:ct(ee(u))}),h,b(Lt(u)?t("Call it off"):t("Decline"),f)];let g=u.seats.find(T=>T.account_id===u.creator_id)?.username??"",$=i(()=>ne(u).then(l));return[`${t("{name} offers a rematch.",{name:g})} ${oe(u)}`,b(t("Accept"),$,{kind:"primary"}),b(t("Decline"),f)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!o)return c;if(!e.game.allows_rematch)return c;let[u,...h]=o?d(o):["",m];return r`
        ${u?r`<p class="note" role="status">${u}</p>`:c}
        ${W(u,r`<div class="actions">${h}</div>`)}
      `}}}function Un(e,o){let n=e.annulled?null:e.result,a=e.you!==null&&n&&Nt(e)[e.you]===1,s=e.result?t("The game counts for nothing."):t("The game has no result.");return r`
    <section class="ending ${a?"won":""}" aria-label=${t("Result")}>
      <h2 role="status">${a?S("trophy"):c}${Io(e)}</h2>
      ${e.sealed?r`<p class="faint">${t("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:c}
      ${n?ns(e,n,o):r`<p>${s} ${No(e)}</p>`}
    </section>
  `}function ns(e,{reason:o},n){let{correction:a}=e,s=Nt(e),i=n.resultColumns(e,e.state),l=e.seats.toSorted((m,d)=>s[m.seat]-s[d.seat]);return r`
    <p class="faint">${Po(e,o)} ${n.resultNote?.(e,e.state)}</p>
    ${a?r`<p>${vt("result_corrected",a.reason)}</p>`:c}
    <table>
      <thead>
        <tr>
          <th>${t("Place")}</th>
          <th>${t("Player")}</th>
          ${i.map(({heading:m})=>r`<th class="number">${m}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${l.map(m=>r`<tr>
              <td>${jt(s[m.seat])}</td>
              <th scope="row">${yt(e,m.seat)} <small>${Jt(m)}</small></th>
              ${i.map(({cells:d})=>r`<td class="number">${d[m.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function Ne(e){if(k()?.guest??!0)return;let{last_notification_id:o}=await p("GET /v1/me/overview",{}),n=String(Math.max(0,Number(o)-ut)),{items:a}=await p("GET /v1/me/notifications",{after:n,limit:ut});return a.findLast(({type:s,game_id:i})=>s==="player_substituted"&&i===e)}var zn=({text:e})=>t("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Fn=(e,o="")=>r`<a class="button ${o}" href=${X(e)}
    >${e.tournament_id?t("Tournament"):t("Ladder")}</a
  >`,Kn=e=>r`
  <div class="note compact">
    <span role="alert">${zn(e)}</span>${Fn(e,"small")}
  </div>
`,Vn=e=>zt(t("You no longer have this seat"),`${t("Only its players can open this game until the round ends.")} ${zn(e)}`,Fn(e,"primary"));async function Qn({params:{code:e},signal:o}){let[n,a]=await Promise.all([p("GET /v1/join/{code}",{code:e}).catch(as),O(),ht()]);if(!n)return zt(t("This link is no longer open"),t("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),k()?c:r`<a class="button" href=${F("/sign-in")}
            >${t("Sign in, if it is for your group")}</a
          >`);let s=a.find(({key:m})=>m===n.title),i=()=>N(`/games/${n.id}`,{replace:!0});(n.you!==null||ot(n))&&!o.aborted&&i(),n.status==="open"&&tt(o);let l=async()=>{await rt(),await p("POST /v1/join/{code}",{code:e}).catch(ss),await i()};return{title:t("An invitation"),view:()=>Xn(n,s,l)}}function as(e){if(e instanceof Ht&&e.status===404)return null;throw e}async function ss(e){throw await Z(),e}function Jn({game:e,mySeat:o},n,a){if(e.status!=="open"||!o)return Xn(e,n,async()=>{await rt(),await ne(e),await N(location.pathname)});let s={date:D(e.expires_at??""),names:ct(ee(e))},i=Rt(e)||ot(e)?t("The game starts when every seat is taken. The table is open until {date}.",s):t("Waiting for {names} to accept. The table is open until {date}.",s),l=r`<section class="card talk">
    <h2>${t("Chat")}</h2>
    ${a.view()}
  </section>`;return it(e,n,i,rs(e),l)}function Xn(e,o,n){let a=r`<a class="button" href="/new?title=${o.key}">${t("Start another")}</a>`;if(en(e)){let l=t("This table closed before its game began. {reason}.",{reason:te(e)});return it(e,o,l,St(a))}if(e.status!=="open"){let l=e.status==="running"?t("Every seat was taken, and the game has started."):t("This table's game is over."),m=r`<a class="button primary" href="/games/${e.id}">${t("See the game")}</a>`;return it(e,o,l,St(m,a))}let s=r`<p class="faint">${oe(e)}</p>`;if(ot(e)){let l=b(t("Decline"),()=>Zn(e)),m=St(b(t("Accept"),n,{kind:"primary"}),l);return it(e,o,t("A seat is kept for you."),[s,m])}if(!Rt(e))return it(e,o,t("Every seat is taken, or kept for someone."),St(a));if(q())return it(e,o,t("This table has room for you."),gt());let i=K("You will play as a guest. Or <link>sign in</link> first.",{link:l=>r`<a href=${F("/sign-in")}>${l}</a>`});return it(e,o,t("This table has room for you."),[s,St(b(t("Take a seat"),n,{kind:"primary"})),k()?c:r`<p class="faint">${i}</p>`])}var Zn=e=>ae(e).then(()=>N("/"));function rs(e){let o=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=Lt(e)?{title:t("Call off this table?"),text:t("It closes for everyone, and its link and invitations stop working."),yes:t("Call off")}:{title:t("Leave this table?"),text:o?t("Someone else can then take your seat."):t("If everyone here was invited by name, the table closes for all of them."),yes:t("Leave")},a=()=>navigator.share({url:o??""}).catch(()=>{}),s=Lt(e)?t("Call off the table"):t("Leave");return r`
    ${o?r`<h2>${t("Invite with this link")}</h2>
            ${uo(t("Invitation link"),o)}`:c}
    ${St(o&&"share"in navigator?b(t("Share"),a,{kind:"primary"}):c,b(s,()=>bt(n,()=>Zn(e))))}
  `}var St=(...e)=>r`<div class="actions">${e}</div>`;function is(e,{status:o}){return o==="declined"?t("Declined"):e.status!=="open"||o==="open"?"":o==="invited"?t("Invited"):t("Ready")}var it=(e,o,n,a,s)=>r`
  <div class="narrow stack">
    <header>
      <h1>${o.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${t("Seats")}>
        ${e.seats.map(i=>r`<li>${yt(e,i.seat)}<small>${is(e,i)}</small></li>`)}
      </ul>
      ${a}
    </section>
    ${s}
    <section class="card">
      <h2>${t("At this table")}</h2>
      ${Ee(e,o)}
      <a href="/rules/${o.key}">${t("Read the rules")}</a>
      <a href="/learn/${o.key}">${t("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var ta=(e,o)=>[ls(e),cs(e),ms(e),us(e,o)],ea=({events:e})=>e.filter(o=>o.type==="organiser_ruled");function ls(e){if(!e.game.clocks_paused||e.game.status!=="running")return c;let o=ea(e).findLast(({data:n})=>n.ruling==="clocks_paused")?.data.reason;return r`<div class="note compact">
    <span role="status"
      >${t("The clocks are paused, but you can play on.")}
      ${o?t("Reason: {reason}",{reason:o}):""}</span
    >
  </div>`}function cs(e){let{game:o,mySeat:n,drafts:a}=e,s=ea(e).at(-1);if(!s||!n)return c;let{ruling:i,reason:l}=s.data,m=i==="clocks_paused"||i==="result_corrected",d=o.status==="running"?n.last_turn_seq:0;return m||s.seq<=Math.max(d,a.get("ruling-seen")??0)?c:Le(vt(i,l),()=>a.set("ruling-seen",s.seq),"")}var Le=(e,o,n="warning")=>r`
  <div class="note compact ${n}">
    <span role="alert">${e}</span>${st("x",t("Dismiss"),o)}
  </div>
`;function ms({game:e}){let o=to(e.id);return o?Le(o,()=>eo(e.id)):c}function us({game:e,isPlaying:o,drafts:n},{lines:a}){let s=a.filter(({seq:d,events:u})=>u[0].type==="timed_out"&&d>(n.get("time-out-seen")??0)),i=(s.find(d=>d.seat===e.you)??s.at(-1))?.seat??-1;if(!o||e.seats[i]?.status!=="playing")return c;let l=e.time_outs_to_forfeit-e.seats[i].time_outs,m=i===e.you?_("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",l):_("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",l,{name:xo(e,i)});return Le(m,()=>n.set("time-out-seen",s[s.length-1].seq))}async function oa(e){try{return await ds(e)}catch(o){let a=o instanceof Ht&&o.status===404&&await Ne(e.params.id);if(!a)throw o;return Vn(a)}}async function ds({params:e,signal:o}){let[n]=await Promise.all([p("GET /v1/games/{game_id}",{game_id:e.id}),O()]),[{title:a,client:s,map:i},l]=await Promise.all([Bo(n),Go.open(n,o)]),m=!l.mySeat&&l.events.some(({type:y})=>y==="seat_moved"),[d,u,h]=await Promise.all([qn(l),Hn(l),m&&Ne(n.id)]),f=s.play(l,i),[g,$]=[new sn(l),new Tt(l,s,i)],T={name:t("Chat"),icon:"message-circle",view:()=>g.view(),unread:()=>g.unread},w={name:t("Moves"),icon:"history",view:()=>Dn($)},E={name:t("Game menu"),icon:"ellipsis-vertical",view:()=>jn(l,a,A.close)},A=new ce(()=>l.hasCompany&&l.game.chat!=="off"?T:w,o);l.listeners.push(({type:y})=>{["game_finished","game_cancelled"].includes(y)&&(A.isOpen(E)&&A.close(),A.hidesTheBoard&&P(t("The game is over.")))});let M=()=>r`
    ${Un(l.game,s)} ${f.dock()}
    <div class="actions closing">
      ${Ie(l.game)?u.view():d.view()}
      <a class="button" href="/games/${l.game.id}/replay"
        >${l.game.result&&!l.game.sealed?t("Review"):t("Replay")}</a
      >
    </div>
  `;function ue(){let{game:y}=l,G=[l.hasCompany?A.tab(T):c,A.tab(w),A.tab(E)];return r`
      <div class="table ${y.status==="running"?"":"over"}">
        ${Qt(...ps(y),pt(a),Oo(a,y),[fs(y),G])}
        <div class="banners">
          ${h?Kn(h):c} ${Yo(l)}
          ${ta(l,$)}
        </div>
        ${A.view()} ${Xt(y,y.state,y.waiting_on,s)}
        ${$.view(()=>A.open(w))} ${We(()=>Vt(f.scene($.news)))}
        <section class="dock" aria-label=${t("Your move")}>
          ${y.status==="running"?f.dock():M()}
        </section>
        ${f.overlay?.()}
      </div>
    `}return{title:a.name,get fullScreen(){return l.game.state!==null},async tellsOf({type:y,game_id:G,tournament_id:J}){return y==="round_started"?l.game.status!=="running"&&l.mySeat!==null&&J===l.game.tournament_id:y!=="invited"?!1:(await l.refresh(),G===l.game.rematch_id)},view:()=>l.game.state?ue():Jn(l,a,g)}}var ps=({tournament_id:e})=>e?[`/tournaments/${e}`,t("Back to the tournament")]:["/",t("My games")];function fs(e){let o=Ro(e);if(!o.length)return c;let n=_("{count} other game waits for you","{count} other games wait for you",o.length);return r`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${o[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${S("layers")}
    </a>
    <span class="count" aria-hidden="true">${o.length}</span>
  </span>`}var na={"/":fn,"/new":xn,"/tables":Wn,"/join/:code":Qn,"/games/:id":oa,"/games/:id/replay":Wo,"/games/:id/mistakes/:version":v("openMistake"),"/puzzles/:title":v("openPuzzle"),"/puzzles/:title/:id":v("openPuzzle"),"/records":v("openRecords"),"/records/replay":v("openRecordedGame"),"/ladders":v("openLadders"),"/ladders/new":v("openNewLadder"),"/ladders/:id":v("openLadder"),"/ladders/:id/organise":v("openOrganising"),"/ladders/:id/members/:username":v("openMember"),"/tournaments":v("openTournaments"),"/tournaments/new":v("openNewTournament"),"/tournaments/:id":v("openTournament"),"/tournaments/:id/settings":v("openTournamentSettings"),"/tournaments/:id/organise":v("openTournamentOrganising"),"/invitation/:code":v("openInvitationLink"),"/groups":v("openGroups"),"/groups/:id":v("openGroup"),"/imports/:id":v("openImport"),"/players/:username":En,"/inbox":An,"/settings":xe,"/settings/:section":xe,"/admin":v("openAdmin"),"/admin/:section":v("openAdmin"),"/admin/:section/:item":v("openAdmin"),"/rules/:title":Pn,"/learn/:title":dn,"/oauth/authorize":v("openAuthorization"),"/device":v("openDeviceApproval"),"/sign-in":Qo,"/sign-up":Jo,"/about":v("openAbout"),"/about/:document":v("openAbout"),"/setup":v("openSetup"),"/setup/:step":v("openSetup"),"/forgot-password":Xo};var hs=$o("icons/icon.svg"),me={"/ladders":t("Ladders"),"/tournaments":t("Tournaments")},Re=!1;lt(()=>Re=!1);function aa(){let{page:e,key:o,isLoading:n}=xt(),a=I.gamesAwaitingMe().length,s=ve(),i=e?t("{page} · {site}",{page:e.title,site:s}):s;return document.title=a?`(${a}) ${i}`:i,r`
    ${e&&!e.fullScreen?ws(a):c}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&!e.fullScreen?Fo():c}
      ${e&&location.pathname in me?$s():c}
      ${W(o,e?.view())} ${e&&!e.fullScreen?Ko():c}
    </main>
    <div class="notices" role="status">
      ${He()?r`<p class="toast">${S("wifi-off")} ${t("Reconnecting…")}</p>`:c}
      ${Ce()&&!Re&&!e?.tellsOfSigningOut?gs():c}
      ${Xe()}
    </div>
  `}async function sa(e){let o=L(e),n=o!==location.pathname&&await Tn(e);n&&(await xt().page?.tellsOf?.(e)||P(n,o))}function gs(){let e=()=>{Re=!0,x()};return r`<p class="toast">
    <span>${t("You have been signed out.")}</span>
    <a href=${F("/sign-in")}>${t("Sign in")}</a>
    <button aria-label=${t("Dismiss the message")} @click=${e}>${S("x")}</button>
  </p>`}function ws(e){return r`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${hs} alt="" width="32" height="32" /><bdi>${ve()}</bdi></a
      >
      ${Vo()}
      <nav aria-label=${t("Main")}>
        ${Ot("/","house",at("the home page, in a short tab","Play"),e)}
        ${Ot("/tables","users",t("Tables"))}
        ${Ot("/ladders","trophy",at("a short tab","Compete"))}
        ${k()?[Ot("/inbox","bell",t("Inbox"),I.unread),Ot("/settings","settings",t("Settings"))]:Ot("/sign-in","user",t("Sign in"))}
      </nav>
    </header>
  `}var $s=()=>r`
  <nav class="tabs" aria-label=${t("Ways to compete")}>
    ${Object.entries(me).map(([e,o])=>r`<a href=${e} aria-current=${e===location.pathname?"page":c}>${o}</a>`)}
  </nav>
`;function Ot(e,o,n,a=0){let s=`/${location.pathname.split("/")[1]}`,i=s===e||s in me&&e in me;return r`
    <a href=${e} aria-current=${i?"page":c}>
      ${S(o)}<span>${n}</span>
      ${a?r`<span class="count">${a>99?"99+":a}</span>`:c}
    </a>
  `}var ra=1e3,ys=6e5;To();Kt();mo();Be(aa);var Ye=ho(na);Je(sa);Ze();lt(({here:e})=>e?x():Z());lt(()=>lo()?.private&&co().catch(()=>{}));lt(Kt);addEventListener("resize",x);setInterval(()=>document.hidden||De(),ra);Ye.then(()=>k()&&mt().then(Kt)).then(x,()=>{});Ye.then(vs);Ye.then(bs).then(io).catch(()=>{});function vs(){let e=0;function o(){!(!document.hidden&&!xt().page?.fullScreen)||Date.now()<e+ys||(e=Date.now(),Ut().catch(()=>{}))}o(),setInterval(o,ra)}async function bs(){let e="/service-worker.js",{trustedTypes:o}=window,n=o?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
