// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
var Bn="trunkline.",Dn=new Map;function at(e){if(Dn.has(e))return Dn.get(e);try{return JSON.parse(localStorage.getItem(Bn+e)??"null")}catch{return null}}function ct(e,t){try{t===null?localStorage.removeItem(Bn+e):localStorage.setItem(Bn+e,JSON.stringify(t)),Dn.delete(e)}catch{Dn.set(e,t)}}function Yn(e){let t=(n,s)=>n.flatMap(r=>r.startsWith(s)?r.slice(s.length):[]);try{return t(Object.keys(localStorage),Bn+e)}catch{return t([...Dn.keys()],e)}}function Na(e,t){for(let n of Yn("").filter(s=>s.includes(e))){let s=n.replace(e,t);ct(s,at(s)??at(n)),ct(n,null)}}function Pa(e,t){addEventListener("storage",({key:n})=>(n===null||n===Bn+e)&&t())}var nr=at("credentials"),Ca=[],Ra=!1;Pa("credentials",()=>La(at("credentials"),!1));var Oe=()=>nr,wo=()=>Ra;function Bt(e,t=!0){ct("credentials",e),La(e,t)}function Ut(e){Ca.push(e)}function La(e,t){let n=e?.token!==nr?.token;if(n&&(Ra=!e&&!t),nr=e,n)for(let s of Ca)s({here:t})}var sr=globalThis,Ba=e=>e,$o=sr.trustedTypes,Da=$o?$o.createPolicy("lit-html",{createHTML:e=>e}):void 0,rr="$lit$",zt=`lit$${Math.random().toFixed(9).slice(2)}$`,ar="?"+zt,Hm=`<${ar}>`,Me=document,jn=()=>Me.createComment(""),Wn=e=>e===null||typeof e!="object"&&typeof e!="function",ir=Array.isArray,Ua=e=>ir(e)||typeof e?.[Symbol.iterator]=="function",or=`[ 	
\f\r]`,Hn=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ya=/-->/g,Ha=/>/g,Ee=RegExp(`>|${or}(?:([^\\s"'>=/]+)(${or}*=${or}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ja=/'/g,Wa=/"/g,Fa=/^(?:script|style|textarea|title)$/i,cr=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),l=cr(1),O=cr(2),Kh=cr(3),wt=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),Ga=new WeakMap,Ie=Me.createTreeWalker(Me,129);function qa(e,t){if(!ir(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Da!==void 0?Da.createHTML(t):t}var Va=(e,t)=>{let n=e.length-1,s=[],r,a=t===2?"<svg>":t===3?"<math>":"",i=Hn;for(let c=0;c<n;c++){let m=e[c],u,p,h=-1,f=0;for(;f<m.length&&(i.lastIndex=f,p=i.exec(m),p!==null);)f=i.lastIndex,i===Hn?p[1]==="!--"?i=Ya:p[1]!==void 0?i=Ha:p[2]!==void 0?(Fa.test(p[2])&&(r=RegExp("</"+p[2],"g")),i=Ee):p[3]!==void 0&&(i=Ee):i===Ee?p[0]===">"?(i=r??Hn,h=-1):p[1]===void 0?h=-2:(h=i.lastIndex-p[2].length,u=p[1],i=p[3]===void 0?Ee:p[3]==='"'?Wa:ja):i===Wa||i===ja?i=Ee:i===Ya||i===Ha?i=Hn:(i=Ee,r=void 0);let $=i===Ee&&e[c+1].startsWith("/>")?" ":"";a+=i===Hn?m+Hm:h>=0?(s.push(u),m.slice(0,h)+rr+m.slice(h)+zt+$):m+zt+(h===-2?c:$)}return[qa(e,a+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},Gn=class e{constructor({strings:t,_$litType$:n},s){let r;this.parts=[];let a=0,i=0,c=t.length-1,m=this.parts,[u,p]=Va(t,n);if(this.el=e.createElement(u,s),Ie.currentNode=this.el.content,n===2||n===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(r=Ie.nextNode())!==null&&m.length<c;){if(r.nodeType===1){if(r.hasAttributes())for(let h of r.getAttributeNames())if(h.endsWith(rr)){let f=p[i++],$=r.getAttribute(h).split(zt),y=/([.?@])?(.*)/.exec(f);m.push({type:1,index:a,name:y[2],strings:$,ctor:y[1]==="."?bo:y[1]==="?"?ko:y[1]==="@"?_o:Pe}),r.removeAttribute(h)}else h.startsWith(zt)&&(m.push({type:6,index:a}),r.removeAttribute(h));if(Fa.test(r.tagName)){let h=r.textContent.split(zt),f=h.length-1;if(f>0){r.textContent=$o?$o.emptyScript:"";for(let $=0;$<f;$++)r.append(h[$],jn()),Ie.nextNode(),m.push({type:2,index:++a});r.append(h[f],jn())}}}else if(r.nodeType===8)if(r.data===ar)m.push({type:2,index:a});else{let h=-1;for(;(h=r.data.indexOf(zt,h+1))!==-1;)m.push({type:7,index:a}),h+=zt.length-1}a++}}static createElement(t,n){let s=Me.createElement("template");return s.innerHTML=t,s}};function Ne(e,t,n=e,s){if(t===wt)return t;let r=s!==void 0?n._$Co?.[s]:n._$Cl,a=Wn(t)?void 0:t._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(e),r._$AT(e,n,s)),s!==void 0?(n._$Co??=[])[s]=r:n._$Cl=r),r!==void 0&&(t=Ne(e,r._$AS(e,t.values),r,s)),t}var vo=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:s}=this._$AD,r=(t?.creationScope??Me).importNode(n,!0);Ie.currentNode=r;let a=Ie.nextNode(),i=0,c=0,m=s[0];for(;m!==void 0;){if(i===m.index){let u;m.type===2?u=new Xe(a,a.nextSibling,this,t):m.type===1?u=new m.ctor(a,m.name,m.strings,this,t):m.type===6&&(u=new xo(a,this,t)),this._$AV.push(u),m=s[++c]}i!==m?.index&&(a=Ie.nextNode(),i++)}return Ie.currentNode=Me,r}p(t){let n=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,n),n+=s.strings.length-2):s._$AI(t[n])),n++}},Xe=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,s,r){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=s,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=Ne(this,t,n),Wn(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==wt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ua(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&Wn(this._$AH)?this._$AA.nextSibling.data=t:this.T(Me.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:s}=t,r=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=Gn.createElement(qa(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===r)this._$AH.p(n);else{let a=new vo(r,this),i=a.u(this.options);a.p(n),this.T(i),this._$AH=a}}_$AC(t){let n=Ga.get(t.strings);return n===void 0&&Ga.set(t.strings,n=new Gn(t)),n}k(t){ir(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,s,r=0;for(let a of t)r===n.length?n.push(s=new e(this.O(jn()),this.O(jn()),this,this.options)):s=n[r],s._$AI(a),r++;r<n.length&&(this._$AR(s&&s._$AB.nextSibling,r),n.length=r)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let s=Ba(t).nextSibling;Ba(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Pe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,s,r,a){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=n,this._$AM=r,this.options=a,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=d}_$AI(t,n=this,s,r){let a=this.strings,i=!1;if(a===void 0)t=Ne(this,t,n,0),i=!Wn(t)||t!==this._$AH&&t!==wt,i&&(this._$AH=t);else{let c=t,m,u;for(t=a[0],m=0;m<a.length-1;m++)u=Ne(this,c[s+m],n,m),u===wt&&(u=this._$AH[m]),i||=!Wn(u)||u!==this._$AH[m],u===d?t=d:t!==d&&(t+=(u??"")+a[m+1]),this._$AH[m]=u}i&&!r&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},bo=class extends Pe{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},ko=class extends Pe{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},_o=class extends Pe{constructor(t,n,s,r,a){super(t,n,s,r,a),this.type=5}_$AI(t,n=this){if((t=Ne(this,t,n,0)??d)===wt)return;let s=this._$AH,r=t===d&&s!==d||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,a=t!==d&&(s===d||r);r&&this.element.removeEventListener(this.name,this,s),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},xo=class{constructor(t,n,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){Ne(this,t)}},Ka={M:rr,P:zt,A:ar,C:1,L:Va,R:vo,D:Ua,V:Ne,I:Xe,H:Pe,N:ko,U:_o,B:bo,F:xo},jm=sr.litHtmlPolyfillSupport;jm?.(Gn,Xe),(sr.litHtmlVersions??=[]).push("3.3.3");var Ce=(e,t,n)=>{let s=n?.renderBefore??t,r=s._$litPart$;if(r===void 0){let a=n?.renderBefore??null;s._$litPart$=r=new Xe(t.insertBefore(jn(),a),a,void 0,n??{})}return r._$AI(e),r};var Xt={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},de=e=>(...t)=>({_$litDirective$:e,values:t}),Ft=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,s){this._$Ct=t,this._$AM=n,this._$Ci=s}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var Wm={},Re=de(class extends Ft{constructor(){super(...arguments),this.ot=Wm}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,r)=>s===this.ot[r]))return wt}else if(this.ot===t)return wt;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var{I:Gm}=Ka,Ja=e=>e;var za=e=>e.strings===void 0,Za=()=>document.createComment(""),Qe=(e,t,n)=>{let s=e._$AA.parentNode,r=t===void 0?e._$AB:t._$AA;if(n===void 0){let a=s.insertBefore(Za(),r),i=s.insertBefore(Za(),r);n=new Gm(a,i,e,e.options)}else{let a=n._$AB.nextSibling,i=n._$AM,c=i!==e;if(c){let m;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(m=e._$AU)!==i._$AU&&n._$AP(m)}if(a!==r||c){let m=n._$AA;for(;m!==a;){let u=Ja(m).nextSibling;Ja(s).insertBefore(m,r),m=u}}}return n},pe=(e,t,n=e)=>(e._$AI(t,n),e),Um={},tn=(e,t=Um)=>e._$AH=t,Xa=e=>e._$AH,To=e=>{e._$AR(),e._$AA.remove()};var lt=de(class extends Ft{constructor(){super(...arguments),this.key=d}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(tn(e),this.key=t),n}});var Le=de(class extends Ft{constructor(e){if(super(e),e.type!==Xt.PROPERTY&&e.type!==Xt.ATTRIBUTE&&e.type!==Xt.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!za(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===wt||t===d)return t;let n=e.element,s=e.name;if(e.type===Xt.PROPERTY){if(t===n[s])return wt}else if(e.type===Xt.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(s))return wt}else if(e.type===Xt.ATTRIBUTE&&n.getAttribute(s)===t+"")return wt;return tn(e),t}});var Qa=(e,t,n)=>{let s=new Map;for(let r=t;r<=n;r++)s.set(e[r],r);return s},it=de(class extends Ft{constructor(e){if(super(e),e.type!==Xt.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let s;n===void 0?n=t:t!==void 0&&(s=t);let r=[],a=[],i=0;for(let c of e)r[i]=s?s(c,i):i,a[i]=n(c,i),i++;return{values:a,keys:r}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,s]){let r=Xa(e),{values:a,keys:i}=this.dt(t,n,s);if(!Array.isArray(r))return this.ut=i,a;let c=this.ut??=[],m=[],u,p,h=0,f=r.length-1,$=0,y=a.length-1;for(;h<=f&&$<=y;)if(r[h]===null)h++;else if(r[f]===null)f--;else if(c[h]===i[$])m[$]=pe(r[h],a[$]),h++,$++;else if(c[f]===i[y])m[y]=pe(r[f],a[y]),f--,y--;else if(c[h]===i[y])m[y]=pe(r[h],a[y]),Qe(e,m[y+1],r[h]),h++,y--;else if(c[f]===i[$])m[$]=pe(r[f],a[$]),Qe(e,r[h],r[f]),f--,$++;else if(u===void 0&&(u=Qa(i,$,y),p=Qa(c,h,f)),u.has(c[h]))if(u.has(c[f])){let v=p.get(i[$]),A=v!==void 0?r[v]:null;if(A===null){let T=Qe(e,r[h]);pe(T,a[$]),m[$]=T}else m[$]=pe(A,a[$]),Qe(e,r[h],A),r[v]=null;$++}else To(r[f]),f--;else To(r[h]),h++;for(;$<=y;){let v=Qe(e,m[y+1]);pe(v,a[$]),m[$++]=v}for(;h<=f;){let v=r[h++];v!==null&&To(v)}return this.ut=i,tn(e,m),wt}});var ti=()=>null,lr=!1;function ei(e){ti=e,Ao()}function S(){lr||(lr=!0,queueMicrotask(Ao))}function Ao(){lr=!1;let e=document.activeElement;Ce(ti(),document.body),e&&!e.isConnected&&mr()}var mr=()=>ur(".board .view","main");function ur(...e){e.map(n=>document.querySelector(n)).find(Boolean)?.focus({preventScroll:!0})}var qt=({game_id:e,ladder_id:t})=>e?`/games/${e}`:t?`/ladders/${t}`:"/inbox",Vt=e=>`/players/${encodeURIComponent(e)}`,So=(e,t)=>`/ladders/${e}/members/${encodeURIComponent(t)}`,mt=e=>`${e}?${new URLSearchParams({next:location.pathname})}`;function ht(e){let t=Promise.resolve(),n=null,s=()=>(n=null,t=e());return()=>n??=t.then(s,s)}var Qt=document.documentElement.lang,Oo=JSON.parse(document.getElementById("catalogue")?.textContent||"{}"),ni=new Intl.PluralRules(Qt),Fm=["zero","one","two","few","many","other"].filter(e=>ni.resolvedOptions().pluralCategories.includes(e)),o=(e,t={})=>dr(Oo[e]?.[0]??e,t),$t=(e,t,n={})=>dr(Oo[`${e}${t}`]?.[0]??t,n);function w(e,t,n,s={}){let r=Oo[e]??[],a=r[Fm.indexOf(ni.select(n))]??r.at(-1);return dr(a??(n===1?e:t),{count:n,...s})}var Z=(e,t)=>(Oo[e]?.[0]??e).split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((n,s)=>{if(s%2===0)return n;let[,r,a]=/^.(\w+).([^<]*)/.exec(n)??[],i=t[r];return typeof i=="function"?i(a):i}),dr=(e,t)=>e.replace(/\{(\w+)\}/g,(n,s)=>t[s].toLocaleString(Qt));var oi=0,pr=o("The game has moved on. Look at the board, and try again."),qm=o("Guests cannot do that. Sign up first: your games come with you."),Vm={account_suspended:o("That player's account is suspended."),already_away:o("Your vacation had already begun, so nothing was changed."),already_seated:o("You already have a seat at this table."),email_not_verified:o("Confirm your email address first, with the link that was sent to it."),game_full:o("Somebody has just taken the last seat."),game_not_open:o("This table is no longer open."),game_not_running:o("This game is not being played now."),guest_account:qm,guest_suspended:o("An admin has suspended this guest, so its games cannot come with you."),internal_error:o("Something went wrong on the server. Try again, and tell its host if it goes on."),mail_unavailable:o("This server sends no mail. Ask its host for help."),membership_changed:o("That membership has changed since the page was loaded, so nothing was done."),message_removed:o("An admin has removed that message."),no_email:o("Add an email address first."),not_enough_vacation:o("You do not have that much vacation left."),not_a_guest:o("You have signed up already."),not_your_turn:o("It is not your turn yet."),stale_version:pr,suspended:o("An admin has suspended this account. Ask whoever hosts the server."),too_large:o("That is too long to send."),unavailable:o("The server is unavailable for a moment. Try again soon."),validation_failed:o("That cannot be accepted. Load the page again, and try once more."),marker_first:o("A plan must begin with your marker."),turn_over:pr,wrong_phase:pr},R=class extends Error{constructor(t,n=0){super(hr(t)),this.status=t.status,this.code=t.code,this.isSuspension=t.code==="suspended",this.retryAfterSeconds=n,this.faults=t.faults??{}}get isPassing(){return this.status===oi||this.status===429||this.status>=500}},Be=e=>e instanceof R&&e.isPassing,Un=()=>new R({status:oi});async function si(e){let t=await e.json().catch(()=>({})),n=Number(e.headers.get("Retry-After"))||0;return new R({...t,status:e.status},n)}function hr({rule:e,code:t,detail:n}){return n?Vm[e??t??""]??Km(n):o("The server cannot be reached. Check your connection, and try again.")}function Km(e){return e.split(/(?<=\.) /).filter(n=>!/\/v1\/|`/.test(n)).join(" ")||o("That cannot be done now.")}var Jm=2e4,Zm=12e4,zm=1e4,Eo=new Map,ri=0,ai=()=>Date.now()+ri;async function g(e,t,n,s){let r=JSON.stringify([e,t,n]);e.startsWith("POST")&&(s??=Xm(r));try{let i=await(await Dt(e,t,AbortSignal.timeout(Jm),n,s)).text().catch(()=>Promise.reject(Un()));return Eo.delete(r),i&&JSON.parse(i)}catch(a){throw Be(a)||Eo.delete(r),a}}async function Dt(e,t,n,s,r){let[a,i]=e.split(" "),c=Oe()?.token,m=new Headers;c&&m.set("Authorization",`Bearer ${c}`),r&&m.set("Idempotency-Key",r),s&&m.set("Content-Type","application/json");let u=i.includes("/maps/")?"default":"no-store",p={method:a,headers:m,cache:u,signal:n,body:s?JSON.stringify(s):null},h=await fetch(Qm(i,t),p).catch(()=>null);if(!h)throw Un();if(u==="no-store"&&tu(h),h.ok)return h;throw h.status===401&&e!=="POST /v1/tokens"&&c===Oe()?.token&&Bt(null,!1),await si(h)}async function Mt(e,t,n=Be){for(let s=0;;s++)try{return await e()}catch(r){if(!n(r))throw r;await ut(Math.max(fr(s),r.retryAfterSeconds*1e3)),t.throwIfAborted()}}var fr=e=>Math.min(zm,500*2**e)*(.5+Math.random()/2);async function ut(e){let t=new AbortController;await new Promise(n=>{setTimeout(n,e),addEventListener("online",n,{signal:t.signal}),document.addEventListener("visibilitychange",n,{signal:t.signal})}),t.abort()}var gr=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function Xm(e){let t=Eo.get(e),n=t&&Date.now()-t.at<Zm?t.key:gr();return Eo.set(e,{key:n,at:Date.now()}),n}function Qm(e,t){let n=new Map(Object.entries(t).filter(([,r])=>r!=null)),s=e.replace(/\{(\w+)\}/g,(r,a)=>{let i=n.get(a);return n.delete(a),encodeURIComponent(i)});return n.size?`${s}?${new URLSearchParams([...n])}`:s}function tu(e){let t=Date.parse(e.headers.get("Date")??"")-Date.now();t&&(ri=Math.abs(t)>3e3?t:0)}var eu="trunkline-remembered=",k=()=>Oe()?.account??null,ii=ht(async()=>{if(k()||!document.cookie.includes(eu))return;let e=await g("GET /v1/tokens/remembered",{});e.credentials&&!k()&&Bt(e.credentials)}),te=ht(async()=>{k()||Bt(await g("POST /v1/guests",{},yr()))});async function ci(e,t,{bringsGames:n}){let s=Oe(),r=s?.account.guest&&n?s:null,a={username:e,password:t,...yr(),guest_token:r?.token},i=await g("POST /v1/tokens",{},a);r?Na(r.account.id,i.account.id):s?.account.guest?await g("POST /v1/me/delete",{},{}).catch(()=>{}):s&&await g("DELETE /v1/tokens/current",{}).catch(()=>{}),Bt(i)}async function li(e){if(!k())return Bt(await g("POST /v1/accounts",{},{...e,...yr()}));await g("POST /v1/me/upgrade",{},e).then(pi,async t=>{if(t instanceof R&&t.code==="not_a_guest"&&await De(),k()?.username!==e.username||k()?.guest)throw t})}async function mi(){await g("DELETE /v1/tokens/current",{}),Bt(null)}async function ui(){await g("DELETE /v1/tokens/remembered",{}),Bt(null)}async function di(e){await g("POST /v1/me/delete",{},{password:e}),Bt(null)}async function De(){let e=await g("PUT /v1/tokens/remembered",{});return pi(e),e}var yr=()=>({device:nu(),remember:!0});function pi(e){let t=Oe();t?.account.id===e.id&&Bt({...t,account:e})}function nu(){let e=s=>s.find(r=>navigator.userAgent.includes(r)),t=e(["Edg","Firefox","Chrome","Safari"])?.replace("Edg","Edge"),n=e(["Android","iPhone","iPad","Windows","Mac","Linux"]);return n?t?o("{browser} on {system}",{browser:t,system:n}):o("A browser on {system}",{system:n}):t??o("A browser")}var wr=35e3,hi=new Set,fi=()=>hi.size>0;async function Io(e,t,n){let s=r=>{hi[r?"add":"delete"](e),S()};for(let r=0,a=!0;!n.aborted;a=!1){for(;document.hidden&&!n.aborted;)await ut(wr);let i=ou(n);try{let c=await e.connect(t,i.signal);s(!1),a||e.onResume();for await(let m of su(c,i.heard))t=m.id,e.onItem(JSON.parse(m.data))}catch(c){if(c instanceof R&&!c.isPassing){e.onRefusal?.(c);break}c instanceof R?!n.aborted&&!document.hidden&&s(!0):reportError(c)}finally{i.close()}r=i.hasLasted()?0:r+1,n.aborted||await ut(fr(r))}s(!1)}function ou(e){let t=new AbortController,{signal:n}=t,s=Date.now(),r=0,a=()=>{clearTimeout(r),t.abort()},i=()=>{clearTimeout(r),r=setTimeout(a,wr)};return i(),e.aborted&&a(),e.addEventListener("abort",a,{signal:n}),addEventListener("offline",a,{signal:n}),document.addEventListener("visibilitychange",a,{signal:n}),{signal:n,close:a,heard:i,hasLasted:()=>Date.now()-s>wr}}async function*su(e,t){let n=e.body?.pipeThrough(new TextDecoderStream).getReader();for(let s="";;){let r=await n?.read().catch(()=>null);if(!r||r.done)return;t();let a=(s+r.value).split(`

`);s=a.pop()??"";for(let i of a){let c=i.split(`
`),m=h=>c.find(f=>f.startsWith(h))?.slice(h.length),[u,p]=[m("id: "),m("data: ")];u&&p&&(yield{id:u,data:p})}}}var Fn=500,qn=class{#t=new Map;#e=0;async count({last_notification_id:t,unread_notifications:n}){if(n<2)return n;let s=Number(t),r=s-Math.min(n,Fn);if(this.#e<s){let a=String(Math.max(r,this.#e)),{items:i}=await g("GET /v1/me/notifications",{after:a,limit:Fn});for(let c of i)this.#t.set(qt(c),Number(c.id));this.#e=s}return[...this.#t.values()].filter(a=>a>r).length}};var ru=6e4,[au,iu]=[3e3,2e4],en={games:[],last_notification_id:"0",unread_notifications:0},Nt=en,yi=new qn,Mo=0,[wi,$r]=[0,Date.now()],nn=new Map,$i=Promise.resolve(),vi=ht(lu),z={get unread(){return Mo},gamesAwaitingMe:()=>Nt.games.filter(e=>e.your_turn),refresh:()=>vi().then(S,()=>{}),whenKnown:()=>$i,async markRead(e){await g("POST /v1/me/notifications/read",{},{through:e}).catch(()=>{}),await z.refresh()},whenAnyComes(e,t){(!nn.has(e)||nn.get(e)?.aborted)&&($r=Date.now()),t.aborted||nn.set(e,t)}};function bi(e){let t=new AbortController,n=()=>{t.abort(),t=new AbortController,[Nt,yi,Mo]=[en,new qn,0],k()&&uu(e,t.signal).catch(()=>{})};n(),Ut(n),setInterval(()=>cu()&&z.refresh(),1e3)}function cu(){let e=Date.now()-wi;if(document.hidden)return e>=ru;let t=Math.min(iu,Math.max(au,(Date.now()-$r)/10));return ki().length>0&&e>=t}function ki(){for(let[e,t]of nn)t.aborted&&nn.delete(e);return[...nn.keys()]}var gi=({games:e,last_notification_id:t})=>[t,...e.map(n=>`${n.id}:${n.last_event_seq}`).sort()].join();async function lu(){wi=Date.now();let e=k()?.id,t=e?await g("GET /v1/me/overview",{}):en;if(e!==k()?.id)return;let n=t!==en&&(Nt===en||gi(t)!==gi(Nt));if(Nt=t,n){$r=Date.now();for(let s of ki())s()}mu()}var mu=ht(async()=>{let e=Nt,t=await yi.count(e).catch(()=>Mo);Nt===e&&(Mo=t),S()});async function uu(e,t){await($i=z.refresh()),Nt===en&&await Mt(vi,t),S();let n=[],s=ht(async()=>{let a=n.splice(0);await z.refresh();for(let m of a.filter(du))e(m).catch(()=>{});let i=a.filter(m=>qt(m)===location.pathname),c=i.at(-1);c&&Nt.unread_notifications<=i.length+pu(c)&&i.length===a.length&&await z.markRead(c.id)});await Io({connect:(a,i)=>Dt("GET /v1/me/stream",{after:a},i),onItem:a=>{n.push(a),s()},onResume:s},Nt.last_notification_id,t)}function du({type:e,game_id:t}){let n=Nt.games.find(({id:s})=>s===t);return e==="invited"?n?.your_status==="invited":e==="deadline_near"||e==="vacation_ended"?n?.your_turn:!t||n}var pu=e=>Number(Nt.last_notification_id)-Number(e.id);var E=e=>l`<svg class="icon" aria-hidden="true"><use href="#icon-${e}" /></svg>`;var hu=6e3,fu=2,Ye=[];function W(e,t){let n={message:e,page:t};Ye=[...Ye.filter(r=>r.message!==e||r.page!==t),n].slice(-fu),S(),setTimeout(()=>_i(n),hu)}function _i(e){Ye=Ye.filter(t=>t!==e),S()}function xi(){return Ye=Ye.filter(({page:e})=>e!==location.pathname),it(Ye,e=>e,e=>l`<p class="toast">
        <span>${e.message}</span>
        ${e.page?l`<a href=${e.page}>${o("Open")}</a>`:d}
        <button aria-label=${o("Dismiss the message")} @click=${()=>_i(e)}>
          ${E("x")}
        </button>
      </p>`)}var gu=5e3,Vn=new Map,vr=new AbortController,No=()=>`turn.${k()?.id}.`;function Ti(){let e=()=>{for(let t of Yn(No()))Co(t)?.catch(()=>{})};e(),Ut(()=>{vr.abort(),vr=new AbortController,Vn.clear(),e()})}function Ai(e,t){return ct(No()+e,{key:gr(),turn:t,at:Date.now()}),Co(e)}var Si=e=>at(br(e)),Po=e=>ct(br(e),null),br=e=>`lost-turn.${k()?.id}.${e}`;function Co(e){let t=at(No()+e);if(t)return Vn.has(t.key)||Vn.set(t.key,yu(e,t)),Vn.get(t.key)}async function yu(e,{key:t,turn:n,at:s=0}){let[r,a]=[No()+e,br(e)],i=()=>at(r)?.key===t&&ct(r,null),c=()=>g("POST /v1/games/{game_id}/turns",{game_id:e},n,t);try{let m=await Mt(c,vr.signal,$u);return i(),z.refresh(),m}catch(m){if(!(m instanceof R))throw m;if(i(),s<performance.timeOrigin||Date.now()-s>gu){let u=wu(m);ct(a,u),W(u,`/games/${e}`)}throw m}finally{Vn.delete(t)}}var wu=({status:e,message:t})=>e===409?o("A turn that you made while offline was not played. The game had moved on when it arrived."):o("A turn that you made while offline was not played. {why}",{why:t}),$u=e=>Be(e)&&e.status!==500;var kr=new Map,Ro=class{items=[];next=null;#t=1;#e=Promise.resolve();constructor(t){this.read=t}extend(){return this.#o(async()=>{this.next&&(Object.assign(this,await this.#n(this)),this.#t++)})}refresh(){return this.#o(async()=>{let t=await this.read(null);for(let n=1;n<this.#t&&t.next;n++)t=await this.#n(t);[this.items,this.next]=[t.items,t.next]})}async#n(t){let{items:n,next:s}=await this.read(t.next);return{items:[...t.items,...n],next:s}}#o(t){return this.#e=this.#e.then(t,t)}};async function vt(e,t){let n=JSON.stringify([e,t]),s=kr.get(n)??new Ro(Ei(e,t));return kr.set(n,s),await s.refresh(),s}var Oi=()=>kr.clear();async function C(e,t,n=200){let s=new Ro(Ei(e,{...t,limit:n}));await s.refresh();for(let r=n;s.next&&s.items.length===r;r+=n)await s.extend();return s.items}var Ei=(e,t)=>n=>g(e,n?{...t,after:n}:t);var _r=new Map;function xr(e,t){let n=_r.get(e)??t();return _r.set(e,n),n.catch(()=>_r.delete(e)),n}var G=()=>xr("titles",()=>C("GET /v1/titles",{})),ee=()=>xr("notifications",()=>g("GET /v1/notification-options",{}));function Ii({map_url:e,title:t,options:n}){let s={title:t,map:n.map,edition:e.slice(e.lastIndexOf("/")+1)};return xr(e,()=>g("GET /v1/titles/{title}/maps/{map}/editions/{edition}",s))}var Mi=()=>"serviceWorker"in navigator&&"PushManager"in window,Lo=()=>at(`push.${k()?.id}`);async function Ni(){let e=s=>new R({status:403,detail:s});if(await Notification.requestPermission()!=="granted")throw e(o("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:n}=await Pi().catch(s=>{throw s instanceof R?s:e(o("This browser's push service did not answer."))});n||await Ci(t,{active:!0})}async function Bo(){Lo()&&Notification.permission==="granted"&&await Pi()}async function Pi(){let{vapid_public_key:e}=await ee(),{pushManager:t}=await navigator.serviceWorker.ready,n=await t.getSubscription();n&&vu(n)!==e&&await n.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await g("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await bu(Lo(),a);return ct(`push.${k()?.id}`,i.id),i}function vu({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function bu(e,t){if(!e||e===t.id)return t;let n=(await C("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!n)return t;let s=!!n.last_error,r=await Ci(t.id,{types:n.types,active:n.active||s});return await g("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Ci=(e,t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var he=e=>new URL(`../${e}`,import.meta.url).href;var X=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),I=({from:e,to:t},n=.5)=>({x:e.x+n*(t.x-e.x),y:e.y+n*(t.y-e.y)}),nt=(e,t,n)=>Math.max(t,Math.min(n,e));function Ri(e,t){let{from:n,to:s}=t,r=(e.x-n.x)*(s.x-n.x)+(e.y-n.y)*(s.y-n.y);return X(e,I(t,nt(r/(X(n,s)**2||1),.2,.8)))}function ne(e,t){let[n,s]=[void 0,1/0];for(let r of e){let a=t(r);a<s&&([n,s]=[r,a])}return n}function fe(e,t){let[n,s]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...n)-t,Math.min(...s)-t];return{x:r,y:a,width:Math.max(...n)+t-r,height:Math.max(...s)+t-a}}var St=e=>e.map(({from:t,to:n})=>`M${Q(t)}L${Q(n)}`).join(""),Tr=e=>`M${e.map(Q).join("L")}`,Q=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,Yt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,on=({x:e,y:t},n,s)=>({x:e-n/2,y:t-s/2,width:n,height:s}),sn=(e,t)=>t.filter(({x:n,y:s,width:r,height:a})=>e.x<n+r&&n<e.x+e.width&&e.y<s+a&&s<e.y+e.height).length;function Kn(e,t){let[n,s]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[p,h]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+p/2-n)>m+Math.abs(p)/2||Math.abs(a.y+h/2-s)>u+Math.abs(h)/2)continue;Math.abs((n-a.x)*h-(s-a.y)*p)<=m*Math.abs(h)+u*Math.abs(p)&&r++}return r}var ge=(e,t)=>e.map(({from:n,to:s})=>({from:n,to:s,width:t})),He=e=>({from:e,to:e}),Li=(e,{x:t,y:n,width:s,height:r})=>t>=e.x&&n>=e.y&&t+s<=e.x+e.width&&n+r<=e.y+e.height,Jn=(e,t,n=0)=>({...t,x:nt(t.x,e.x+n,e.x+e.width-t.width-n),y:nt(t.y,e.y+n,e.y+e.height-t.height-n)});var ku={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Ar=new Map;async function Do({title:e,key:t}){let n=`${e}-${t}`;if(!ku[e]?.includes(t)||Ar.has(n))return;let s=await fetch(he(`scenery/${n}.json`)).catch(()=>null);s?.ok&&Ar.set(n,await s.json())}function Bi({map:e,ground:t}){let n=Ar.get(`${e.title}-${e.key}`);return n?O`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:_u(t.links)}function _u(e){let t=e.map(({from:s,to:r})=>X(s,r)).sort((s,r)=>s-r),n=Math.max(.9*t[t.length>>1],60);return O`
    <path class="island-shallows" d=${St(e)} stroke-width=${n+16} />
    <path class="island" d=${St(e)} stroke-width=${n} />
  `}var Sr=()=>at("theme")??"auto";function Di(e){ct("theme",e),Or()}function Or(){document.documentElement.dataset.theme=Sr()}var Yo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Yi=3,Ho=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:n,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,Yi/2);return{x:t+s/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:n,y:s,scale:r}=this.shot){return{x:(t.x-n)*r+this.width/2,y:(t.y-s)*r+this.height/2}}toBoard(t){let{x:n,y:s,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+n,y:(t.y-this.height/2)/r+s}}moved(t,n,s){let{x:r,y:a}=this.toBoard(t),i=nt(s,this.whole.scale,Yi);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(t,n){let{x:s,y:r,width:a,height:i}=fe(t,50),c=Math.min(n,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:t,y:n,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:nt(t,r.x-i,r.x+i),y:nt(n,r.y-c,r.y+c),scale:s}}};var Hi={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},ji={PageDown:1,n:1,PageUp:-1,p:-1},Wi=(e,t)=>ne(e,n=>X(I(n),t));function Gi(e,t,n){if(e in ji)return n.at((n.indexOf(t)+ji[e])%n.length);if(!(e in Hi))return;let[s,r]=[Hi[e],I(t)];return ne(n,i=>{let{x:c,y:m}=I(i),u=(c-r.x)*s.x+(m-r.y)*s.y,p=Math.abs((c-r.x)*s.y-(m-r.y)*s.x);return u>1?u+2*p:1/0})??t}var xu=8;function Ui(e,t){let n=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),s=n.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(s||=X(i,c)>xu))return;let m=[...n].find(([p])=>p!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!m)return t.move(i,c,1);let u=X(m,c)/(X(m,i)||1);t.move(I({from:i,to:m}),I({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!s&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var Tu=Array.from({length:16},(e,t)=>{let n=t*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:t%4?1.5:0}}),Au={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},Su=.3,Ou=1e3,Eu=.3,Fi=document.createElement("canvas").getContext("2d");function qi({names:e,ground:t,cityRadius:n,keepClear:s,betterClear:r},a,i){let{scale:c}=a.shot,m=x=>Er(x,n,c),u=({x,y:N})=>({x:x*c,y:N*c}),[p,h]=[s,r].map(x=>x.map(({from:N,to:et,width:_})=>({from:u(N),to:u(et),width:_*c}))),f=e.map(x=>on(u(x.at),1.5*m(x),1.5*m(x))),{width:$,height:y}=t.bounds,v=on(u(a.whole),Math.max($*c,a.width),Math.max(y*c,a.height)),A=[],T=[...i],P=x=>2*sn(x,T)+sn(x,f)+Kn(x,p);for(let x of e.toSorted((N,et)=>+et.wanted-+N.wanted)){if(!x.wanted&&c<Eu)continue;let N=nt(14*c,x.wanted?11:t.leastNameSize,15),et=Iu(x,u(x.at),m(x),N).map(M=>({...M,box:Jn(v,M.box,2)})),_=ne(et,({box:M,cost:J})=>J+Ou*P(M)+4*Kn(M,h));!_||!x.wanted&&P(_.box)||(A.push({name:x,box:_.box,size:N}),T.push(_.box))}return A}var Er=({wanted:e},t,n)=>e?Math.max(1.4*t*n,8):t*n;function Iu({text:e,wanted:t},n,s,r){Fi.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[Fi.measureText(e).width+2*a,r+a];return Au[t?"wanted":"plain"].flatMap(m=>Tu.map(({right:u,below:p,cost:h})=>{let f=s+1.5+m,$=n.x+u*f+nt(1.5*u,-1,1)*i/2,y=n.y+p*f+nt(3*p,-1,1)*c/2;return{box:on({x:$,y},i,c),cost:h+Su*m}}))}var Mu=12;function Ki(e,t,n,s){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:v,box:A,size:T})=>{let P={...A,x:A.x+i.x,y:A.y+i.y};return{name:v,size:T,box:P,city:t.toScreen(v.at)}}),u=m.filter(({name:v})=>v.wanted),p=u.filter(({city:v})=>Li(c,on(v,0,0))),h=u.filter(v=>!p.includes(v)),f=[s];for(let v of p)f.push(v.box=Jn(c,v.box,2));for(let v of h){let A=v.box=Jn(c,v.box,Mu),T=Math.sign(a/2-A.y)||1;for(;sn(A,f);)A.y+=T*(A.height+2);f.push(A)}let $=u.map(({box:v})=>v);return[m.filter(({name:v,box:A})=>!v.wanted&&!sn(A,$)).map(v=>O`<g class="name">${Ji(v)}</g>`),p.map(v=>O`<g class="name wanted">${Nu(v,Er(v.name,n,t.shot.scale))}${Vi(v)}</g>`),h.map(v=>O`<g class="name wanted away">${Pu(v)}${Vi(v)}</g>`)]}var Ji=({name:e,box:t,size:n})=>O`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${n}>${e.text}</text>`;function Vi(e){let{x:t,y:n,width:s,height:r}=e.box;return O`<rect x=${t} y=${n} width=${s} height=${r} rx="4" />${Ji(e)}`}var Zi=({box:e,city:t})=>({x:nt(t.x,e.x,e.x+e.width),y:nt(t.y,e.y,e.y+e.height)});function Nu(e,t){let n={from:e.city,to:Zi(e)},s=I(n,Math.min(1,t/X(n.from,n.to)));return O`<path class="leader" d=${St([{...n,from:s}])} />`}function Pu(e){let t=Zi(e),n=`translate(${Q(t)}) rotate(${Yt(t,e.city)})`;return O`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var rn=(e,t,n)=>O`
  <g class="tag ${n}" transform="translate(${Q(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function an(e,{x:t,y:n},s){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${n}px`;return O`<g class="arriving" .style=${r}>${s}</g>`}var jo=(e,t)=>O`
  <path class="verdict-mark better" d=${St(t)} />
  <path class="verdict-mark played" d=${St(e)} />
`,zi=e=>O`
  <g class="beacon" transform="translate(${Q(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Cu="Enter",Wo=Object.assign(document.createElement("div"),{className:"tap-cover"}),Zn=0,Ir=null;function Xi(){addEventListener("click",Ru,{capture:!0}),addEventListener("focusin",()=>Zn&&Mr()),addEventListener("close",()=>Zn&&Mr(),{capture:!0}),addEventListener("keydown",e=>{e.repeat&&e.key===Cu&&tc(e.target)&&e.preventDefault()})}function Qi(e){e===Ir&&ec()}var tc=e=>e instanceof Element&&e.closest("a, button:not(.repeats)")!==null;function Ru({target:e,detail:t,clientX:n,clientY:s}){e!==Wo&&(Ir=t&&tc(e)?e.closest("a, button"):null,Ir&&(Object.assign(Wo.style,{left:`${n}px`,top:`${s}px`}),ec()))}function ec(){clearTimeout(Zn),Zn=setTimeout(()=>{Zn=0,Wo.remove()},450),Mr()}var Mr=()=>(document.querySelector("dialog[open]")??document.body).append(Wo);var ye=(e,t,n)=>({title:e,view:()=>l`
    <section class="card narrow centred">
      <h1>${e}</h1>
      <p>${t}</p>
      <div class="actions">${n}<a class="button" href="/">${o("Go to the start")}</a></div>
    </section>
  `});function ft(e,t=""){let n=location.pathname.split("/")[1],s=l`<a class="button primary" href=${mt("/sign-in")}>${o("Sign in")}</a>`;if(e===0)return ye(o("No connection"),o("This page will open by itself once you are back."));let r=e===401||e===404&&n==="games";if(r&&wo())return{...ye(o("You have been signed out"),o("Sign in to go on from here."),s),tellsOfSigningOut:!0};if(e===401)return ye(o("Sign in first"),o("This page belongs to an account."),s);if(e!==404)return ye(o("That did not work"),t);let[a,i]=Lu(n);return ye(a,i,r&&(k()?.guest??!0)?s:d)}function Lu(e){let t=k()?.username;if(e==="games"){let n=t?o("It is private and {name} has no seat in it, or the link is incomplete.",{name:t}):o("It is private, or the link is incomplete. If you play in it, sign in.");return[o("You cannot see this game"),n]}if(e==="players"||location.pathname.includes("/members/")){let n=o("The account has been deleted, or was a guest's who has since signed up.");return[o("No such player"),n]}return e==="ladders"?[o("No such ladder"),o("It has been deleted, or the link is incomplete.")]:[o("Nothing here"),o("The link may be old or incomplete.")]}function nc(e){let t=b(o("Sign out"),()=>ui().then(U)),n=k()?.guest?o("A guest who signs out cannot come back."):"";return ye(o("Account suspended"),`${e} ${n}`.trim(),t)}var Go=new Set,Uo=()=>history.state==="extra",oc=()=>Uo()?location.href:null,Nr=oc();function je(e){Go.add(e),Uo()||history.pushState("extra",""),Nr=location.href}var we=e=>Go.delete(e);function Pr(){Nr=oc();for(let e of Go)e()}function sc(){let[e,t]=[Nr===location.href,!Go.size];return Pr(),e&&t&&history.back(),e}var Bu=3e3,Du=15e3,ac={},rc=new AbortController,$e={page:null,key:"",isLoading:!1},Rr=()=>$e;function ic(e){ac=e,addEventListener("popstate",()=>sc()||Fo()),addEventListener("click",Wu),Fo()}function V(e,{replace:t=!1}={}){return new URL(e,location.href).href===location.href||history[t||Uo()?"replaceState":"pushState"](null,"",e),Pr(),$e.isLoading=!0,S(),Fo()}var U=ht(()=>Fo({isReload:!0}));function Pt(e){if(e.aborted)return;let t=()=>document.hidden||U(),n=setInterval(t,Du);document.addEventListener("visibilitychange",t,{signal:e}),e.addEventListener("abort",()=>clearInterval(n))}async function Fo({isReload:e=!1}={}){e&&=Cr()===$e.key,e||Oi(),rc.abort();let{signal:t}=rc=new AbortController,n=await Yu(t,e).catch(a=>{let i=ju(a,t);return e&&Be(a)&&Cr()===$e.key?$e.page:i});if(t.aborted)return;let s=Cr(),r=!!$e.page&&s!==$e.key;Object.assign($e,{page:n,key:s,isLoading:!1}),Ao(),r&&(scrollTo(0,0),ur("main"))}var Cr=()=>`${location.pathname} ${k()?.id}`;async function Yu(e,t){await ii();for(let[n,s]of Object.entries(ac)){let r=location.pathname.match(`^${n.replace(/:(\w+)/g,"(?<$1>[^/]+)")}/?$`);if(!r)continue;let a=Object.entries(r.groups??{}),i=Object.fromEntries(a.map(([c,m])=>[c,Hu(m)]));return s({params:i,query:new URLSearchParams(location.search),signal:e,isReload:t})}return ft(404)}var Hu=e=>new URLSearchParams(`part=${e}`).get("part")??"";function ju(e,t){return e instanceof R?e.isSuspension?nc(e.message):(e.isPassing&&ut(Bu).then(()=>t.aborted||U()),ft(e.status,e.message)):(t.aborted||reportError(e),ft(500,o("This page could not be shown. Try loading it again.")))}function Wu(e){let t=e.target instanceof Element?e.target.closest("a[href]"):null,n=e.ctrlKey||e.metaKey||e.shiftKey||e.altKey;!(t instanceof HTMLAnchorElement)||n||t.origin!==location.origin||t.target||t.download||(e.preventDefault(),V(t.href))}var b=(e,t,n={})=>l`
  <button
    type="button"
    class="button ${n.kind??""} ${n.repeats?"repeats":""}"
    aria-label=${n.label??d}
    title=${e?d:n.label}
    aria-pressed=${n.pressed??d}
    aria-disabled=${n.disabled?"true":d}
    @click=${s=>n.disabled||Lr(s,t)}
  >
    ${n.icon?E(n.icon):d}${e}
  </button>
`,gt=(e,t,n,s={})=>b("",n,{kind:"quiet square",icon:e,label:t,...s}),rt=(e,t,n)=>b(e,D(t),n),D=e=>async(...t)=>{try{await e(...t)}catch(n){throw n instanceof R&&[404,409].includes(n.status)&&await U(),n}await U()},xt=e=>e.next?b(o("Show more"),()=>e.extend(),{kind:"quiet"}):d;async function Lr(e,t,n=({message:s})=>W(s)){let s=e.currentTarget;if(s.hasAttribute("aria-busy"))return;s.setAttribute("aria-busy","true");let r=e instanceof SubmitEvent?e.submitter:s;try{let a=t();S(),await a}catch(a){if(a instanceof R)n(a);else if(!(a instanceof DOMException&&a.name==="AbortError"))throw a}finally{s.removeAttribute("aria-busy"),r&&Qi(r),S()}}var Br=40,cn=1.6,cc=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function lc(e,{links:t,reach:n}){for(let s of[0,.25,.5,.75,1]){e.footroom=s*Br;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*n*r.scale})),i=cc.find(c=>!Kn(Dr(c,e,1),a));if(i)return i}return cc[0]}function Dr({isRight:e,isLow:t},n,s=n.isZoomed?3:1){let[r,a]=[s*Br,Br];return{x:e?n.width-r:0,y:t?n.height-a:0,width:r,height:a}}var mc=({isRight:e,isLow:t},n,s)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${gt("plus",o("Zoom in"),()=>s(cn),{repeats:!0})}
    ${n?[gt("minus",o("Zoom out"),()=>s(1/cn),{repeats:!0}),gt("maximize",o("Show the whole board"),()=>s(0))]:d}
  </div>
`;var uc=24,Gu=220,dc=["Enter"," "],pc={"+":cn,"=":cn,"-":1/cn,0:0},ln=e=>l`<game-board class="board" .scene=${e}></game-board>`,oe=e=>document.querySelector("game-board")?.lookAt(e),Yr=class extends HTMLElement{#t=new Ho;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=!0;#i=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#a()});constructor(){super(),Ui(this,{move:(t,n,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,n,this.#t.shot.scale*s),this.#a()},tap:(t,n)=>this.#m(t,n)})}connectedCallback(){this.#i.observe(this),document.fonts.ready.then(()=>{this.#o.key="",this.#a()})}disconnectedCallback(){this.#i.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#r=!0),this.#t.bounds=t.ground.bounds,this.#e=t,this.#a()}lookAt(t){let n=this.#t,s=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>uc;!n.isZoomed||t.every(r=>s(n.toScreen(r)))||this.#h(n.framing(t,n.shot.scale))}#c(){let[{focus:t=[],ground:n},s]=[this.#e,this.#t],r=t.length?s.framing(t,.75*n.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#r=s.width===1}#a(){let[t,n]=[this.#e,this.#t],s=lc(n,t.ground);this.#r&&this.#c();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Dr(s,n)],{names:c,keepClear:m,betterClear:u}=t,p=JSON.stringify([r,n.width,n.height,c,m,u]);if(p!==this.#o.key){let v={...i,x:i.x-a.x,y:i.y-a.y};this.#o={key:p,placed:qi(t,n,n.isZoomed?[]:[v])}}let h=this.#l(),f=`translate(${Q(a)}) scale(${r})`,$=h?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let y=l`
      ${mc(s,n.isZoomed,v=>this.#f(v))}
      <svg
        class="view"
        tabindex="0"
        role=${h?"listbox":"img"}
        aria-label="${t.description} ${$}"
        aria-multiselectable=${h?"true":d}
        aria-activedescendant=${h?`target-${h.id}`:d}
        @keydown=${v=>this.#d(v)}
      >
        <g transform=${f} aria-hidden="true">
          ${Re([t.ground],()=>Bi(t))} ${Re([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${Ki(this.#o.placed,n,t.cityRadius,i)}
        </g>
        <g transform=${f} role="none">
          ${Re([t],()=>this.#u())}
          <g aria-hidden="true">${t.beacon?zi(t.beacon):null}</g>
          ${h?O`<path class="cursor" aria-hidden="true" d=${St([h])} />`:null}
        </g>
      </svg>
    `;Ce(y,this)}#u(){return it(this.#e.targets,({id:t})=>t,t=>O`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${I(t).x} cy=${I(t).y} r="9"
        @click=${({detail:n})=>n||this.#p(t)}
      />`)}#l(){let{targets:t,names:n}=this.#e,s=n.find(({wanted:r})=>r)?.at??this.#t.shot;return Wi(t,this.#n??s)}#m(t,n){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[s.toBoard(t),s.shot],u=Math.max(uc/m,16),p=ne(r,h=>{let f=Ri(c,h);return f<u?f:1/0});this.#p(p),n&&p&&!i&&m<.75*a.fingerScale&&this.#h(s.moved(t,t,a.fingerScale))}#d(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&dc.includes(t.key))return;let n=this.#l(),s=n&&Gi(t.key,n,this.#e.targets);if(s)this.#n=I(s),this.#a(),this.lookAt([this.#n]);else if(n&&dc.includes(t.key))this.#p(n);else if(t.key in pc)this.#f(pc[t.key]);else return;t.preventDefault()}#p(t){t&&(this.#n=I(t)),this.#e.choose?.(t?.id??null),S()}#f(t){let n=this.#t,s={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):s;this.#h(n.moved(r,s,n.shot.scale*t))}#h(t){let[n,s]=[this.#t.shot,performance.now()],r=()=>{let a=Yo()?1:(performance.now()-s)/Gu,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(t.scale-n.scale);this.#t.shot={...I({from:n,to:t},i),scale:c},this.#a(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",Yr);var se=e=>e.name.split(": ").at(-1)??e.name;function re(e,t){let n=e.find(s=>s.key===t);return n?se(n):t}var zn=(e,{options:t})=>e.maps.find(({key:n})=>n===t.map)?.name??t.map;function Hr(e,t,n){if(t.key==="map")return zn(e,{options:{map:String(n)}});if(typeof n=="boolean")return n?o("Yes"):o("No");let s=t.choice_labels;return n===null?o("No limit"):s?.[String(n)]??String(n)}var qo=(e,t)=>e.options.map(n=>[n.label,Hr(e,n,t[n.key])]),ae=(e,t)=>l`<li><b>${e}</b> ${t}</li>`;var Kt=(e,t)=>l`<img class=${t} alt="" src=${he(`covers/${e}.svg`)} />`;var jr=(e,{isNewcomer:t})=>l`<div class="shelf">${e.map(n=>Uu(n,t))}</div>`;function Uu(e,t){let{key:n,name:s,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${n}"
    >${o("Learn to play")}</a
  >`,i=b(o("Play a bot"),()=>Xn(e),{kind:t?"":"primary",label:o("Play a bot at {title}",{title:se(e)})});return l`
    <section class="card title-card" aria-label=${s}>
      ${Kt(n,"banner")}
      <h2>${s}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${t?[a,i]:[i,a]}
        <a class="button quiet" href="/new?title=${n}">${o("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${o("Rules")}</a>
      </div>
    </section>
  `}async function Xn({key:e},t="normal"){await te();let s=await g("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await V(`/games/${s.id}`)}var mn=(e,t,n,s,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${E("arrow-left")}</a>
    <h1>${n} <small>${s}</small></h1>
    ${r}
  </header>
`;var bt=60,dt=60*bt,L=24*dt,Fu=Qt==="en"?"en-GB":Qt,hc=navigator.languages.find(e=>e.startsWith(Qt))??Qt,ot=(e,t="conjunction")=>new Intl.ListFormat(Fu,{type:t}).format(e),Qn=e=>e.toLocaleString(Qt,{style:"percent"});function Vo(e){return e>.99?o("over {percent}",{percent:Qn(.99)}):e<.01?o("under {percent}",{percent:Qn(.01)}):Qn(e)}function ve(e){let t={one:$t("ordinal, one","{place}st",{place:e}),two:$t("ordinal, two","{place}nd",{place:e}),few:$t("ordinal, few","{place}rd",{place:e})},n=new Intl.PluralRules(Qt,{type:"ordinal"}).select(e);return t[n]??$t("ordinal, other","{place}th",{place:e})}function ie(e){let t=n=>Math.max(0,Math.floor(e/n));return e>=2*L||e===L?w("{count} day","{count} days",t(L)):e>=2*dt||e===dt?w("{count} hour","{count} hours",t(dt)):e>=bt?w("{count} minute","{count} minutes",t(bt)):w("{count} second","{count} seconds",t(1))}var be=e=>(Date.parse(e)-ai())/1e3;function to(e){let t=Math.max(0,be(e)),[n,s,r,a]=[t/L,t%L/dt,t%dt/bt,t%bt].map(Math.floor);return n?o("{days}d {hours}h left",{days:n,hours:s}):s?o("{hours}h {minutes}m left",{hours:s,minutes:r}):r?o("{minutes}m {seconds}s left",{minutes:r,seconds:a}):o("{seconds}s left",{seconds:a})}function Tt(e){let t=-be(e);return t<bt?o("just now"):o("{time} ago",{time:ie(t)})}var F=e=>new Date(e).toLocaleDateString(hc,{dateStyle:"medium"}),un=e=>new Date(e).toLocaleString(hc,{dateStyle:"medium",timeStyle:"short"});function Jt({bank_seconds:e,increment_seconds:t}){let[n,s]=[e,t].map(ie);return t?o("{bank}, plus {increment} a turn",{bank:n,increment:s}):o("{bank} for the whole game",{bank:n})}var Wr="guest-",ke=e=>"ABCDEF"[e],Ot=e=>l`<span class="badge seat-${e}">${ke(e)}</span>`;function q(e,t,{hasBadge:n=!1}={}){let{username:s,bot_level:r}=e.seats[t];if(t===e.you)return o("You");if(s)return s;if(!r)return o("Open seat");let a=e.seats.filter(c=>!c.username&&c.bot_level===r),i=dn(r);return a.length>1&&!n?o("{bot} {letter}",{bot:i,letter:ke(t)}):i}var dn=e=>({easy:o("Easy bot"),normal:o("Normal bot"),expert:o("Expert bot")})[e]??o("Bot"),ce=({status:e})=>({resigned:o("resigned"),forfeited:o("forfeited")})[e],eo=e=>e.startsWith(Wr)?l`<small>${Wr}</small>${e.slice(Wr.length)}`:e,Ht=(e,t)=>ot(t.map(n=>q(e,n))),Et=(e,t)=>l`<span class="seat-label"
    >${Ot(t)}<bdi>${eo(q(e,t,{hasBadge:!0}))}</bdi></span
  >`,We=({status:e,seats:t})=>e==="open"&&t.some(n=>n.status==="invited"&&n.account_id===k()?.id),pn=({away_until:e})=>e&&be(e)>0?e:null;function Ko({seats:e}){let t=e.flatMap(({username:s,account_id:r})=>s&&r!==k()?.id?s:[]),n=e.flatMap(({username:s,bot_level:r})=>!s&&r?r:[]);return ot([...t,...n.length>1?[w("{count} bot","{count} bots",n.length)]:n.map(dn)])}var hn=(e,t,n,s)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${o("Players")}>
    ${e.seats.map(r=>{let a=n.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${Ot(r.seat)}
          <span class="who">
            <bdi>${eo(q(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${o("to play")}</span>`:d}
            ${qu(r)}
          </span>
          <span class="figures">${s.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function qu(e){return ce(e)?l`${E("flag")}<span class="unseen">${ce(e)}</span>`:pn(e)?l`${E("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:d}var Vu={last_train:o("A player placed their last train."),max_rounds:o("That was the last round."),out_of_points:o("A player ran out of points."),sixth_ticket:o("A player completed six tickets."),stalemate:o("No more routes were being claimed.")},Ku={agreed:o("The players agreed to cancel it."),annulled:o("An admin annulled it."),called_off:o("It was called off."),declined:o("An invitation was declined."),expired:o("Its seats were not taken in time."),ladder_deleted:o("Its ladder was removed."),unplayed:o("It was ended before anyone still in it had moved.")};function fn(e){let{result:t,you:n}=e;if(e.annulled)return o("Annulled");if(!t)return o("Cancelled");let s=t.ranks.flatMap((r,a)=>r===1?a:[]);return s.length===t.ranks.length?o("A draw"):n!==null&&s.includes(n)?s.length>1?o("A shared win"):o("You won"):w("{names} won","{names} won",s.length,{names:Ht(e,s)})}function fc(e,t){return t==="players_left"?Ju(e):t!=="adjudicated"?Vu[t]:e.ladder_id?o("The season's close or an admin ended the game early, so the scores stood as they were."):o("An admin ended the game early, so the scores stood as they were.")}function gc({annulled:e,annulled_reason:t,cancel_reason:n,ladder_id:s,seats:r}){if(t!==null)return o("Its result was struck out: {reason}",{reason:t});let a=Ku[n??""]??"";return s&&r.some(ce)&&!e&&n!=="ladder_deleted"?`${a} ${o("Whoever had left it still takes a loss.")}`:a}function Ju(e){let[t,n]=["resigned","forfeited"].map(s=>Ht(e,e.seats.flatMap(({seat:r,status:a})=>a===s?r:[])));return t&&n?o("{resigned} resigned and {forfeited} forfeited on time, which ended the game.",{resigned:t,forfeited:n}):t?o("{resigned} resigned, which ended the game.",{resigned:t}):o("{forfeited} forfeited on time, which ended the game.",{forfeited:n})}function Jo(e,t,n,s){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let p=zu(i,e),h=p?yc(q(e,m??0),p):Xu(i,e)??n.milestone(s,i,e);h?r.push({seq:c,seat:p?m:null,text:h,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(s,i.events);c.length&&(i.text=yc(Zu(e,i.events[0]),ot(c)))}return r.filter(({text:i})=>i)}var Gr=e=>e.by==="player"&&!e.planned,yc=(e,t)=>$t("who did what","{who} {deed}.",{who:e,deed:t});function Zu(e,{seat:t,by:n,planned:s}){let r=q(e,t??0);if(s)return o("Your plan");let{username:a,status:i}=e.seats[t??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?t===e.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function zu(e,{time_outs_to_forfeit:t}){switch(e.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:t});case"resigned":return o("resigned");case"forfeited":return o("forfeited on time");case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function Xu(e,t){switch(e.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:fn(t)});case"game_cancelled":return o("The game was cancelled.");default:return}}var Qu=900,td=3e3,gn=class{#t=new Map;#e={key:"",story:[]};constructor(t,n,s){this.shown=t,this.client=n,this.map=s}get story(){let{game:t,events:n}=this.shown,s=`${n.length} ${t.last_event_seq}`;if(s!==this.#e.key){let r=n.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:s,story:Jo(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:n}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!t)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Gr(c.events[0]),a=n.findLast(c=>c.seq===t.last_turn_seq&&Gr(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#n(t),t.flatMap(({seq:n,events:s})=>s.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(t){let{lines:n}=this;this.#n(n);let s=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?lt(r.seq,l`<span class="line">
                  ${r.seat===null?d:Ot(r.seat)}<span>${r.text}</span>
                </span>`):d}
        ${t&&s.length>1?l`<small>${o("+{count} more",{count:s.length-1})}</small>`:d}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#n(t){let n=t.filter(({seq:i})=>!this.#t.has(i)),s=Yo()?0:Math.min(Qu,td/t.length),r=performance.now(),a=Math.max(r-s,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(S,a-r+1)}};var Zo={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},ed="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",nd="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",od="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",wc={red:e=>w("{count} red","{count} red",e),yellow:e=>w("{count} yellow","{count} yellow",e),green:e=>w("{count} green","{count} green",e),blue:e=>w("{count} blue","{count} blue",e),black:e=>w("{count} black","{count} black",e),white:e=>w("{count} white","{count} white",e),grey:e=>w("{count} of any colour","{count} of any one colour",e),locomotive:e=>w("{count} locomotive","{count} locomotives",e)},zo={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},Ct=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,$c=e=>Object.keys(wc).filter(t=>e[t]),jt=e=>ot($c(e).map(t=>wc[t](e[t]))),Xo=e=>Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length])),Ur=(e,t={})=>it($c(e),n=>`${n} ${e[n]}`,n=>l`
      <span
        class="train-card hue-${n} ${e[n]>1?"pile":""} ${t[n]?"drawn":""}"
      >
        <b>${e[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?nd:ed} />
          <path class="wheels" d=${od} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Zo[n]} />
        </svg>
        ${t[n]?l`<small>+${t[n]}</small>`:d}
      </span>
    `);function Qo(e,t){let n=jt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${n?o("Cards: {cards}",{cards:n}):o("No cards")}
    >
      ${n?Ur(e,t):l`<small>${o("No cards")}</small>`}
    </div>
  `}var ts=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${Zo[e]??""} /></svg>`)}
  </span>
`;var sd=330,rd=.66;function es(e,t,n){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:fe(t(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-sd)/innerWidth,e.upright]:[innerHeight/(rd*innerWidth),e.wide],u=Math.round(10*nt(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,n(r,u)),i.get(u)}}var yn=13,le=14,vc=le/2+.75,ad=150,id=52,Fr=class{constructor(t,n){let s=ad/cd(t),r={x:s,y:s*n};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=no(this.cities),this.ticketById=no(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=no(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(y=>this.cityById[y]),u={from:m[0].at,to:m[1].at},[p,h]=m.map(y=>this.#t(c,y,a)),f=Math.max(0,1-p-h-id*c.length/X(u.from,u.to)),$={from:I(u,p+f/2),to:I(u,1-h-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((y,v)=>{let{from:A,to:T}=ld($,c.twin?2*v-1:0);return{...y,name:this.nameOf(y),from:A,to:T,course:[u.from,A,T,u.to]}})}),this.trackById=no(this.tracks),this.ground={bounds:fe(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[n,s]=t.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:n,other:s})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,n,s){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=s.filter(i=>i!==t&&i.between.includes(n.id)).map(i=>{let c=Yt(n.at,r(i))-Yt(n.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return vc*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*yn,...a)/X(n.at,r(t)))}},Wt=es({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Fr(e,t)),no=e=>Object.fromEntries(e.map(t=>[t.id,t]));function cd({cities:e,routes:t}){let n=no(e),s=t.map(({between:r})=>X(n[r[0]],n[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function ld({from:e,to:t},n){let s=n*vc/X(e,t),[r,a]=[s*(e.y-t.y),s*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var qr=o("Press Claim."),bc={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),qr],[o("One ticket done, and you got a new one. The little boxes on a ticket show the cards that it needs. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),qr],[o("And your red card reaches New Orleans."),qr],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has no trains left. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var md=60;function Rt(e,t,n=""){let{game:s,guidance:r}=e,a=e.isMyTurn?e.mySeat:s.seats[s.waiting_on[0]],i=e.hintAwaitedAt===s.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?o("Sending your turn…"):t}</strong>
        <span>${r??(i?o("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?dd(a.deadline,ud(s,a)):d}
    </div>
  `}var ud=(e,{seat:t,time_outs:n})=>t===e.you&&n>0&&n+1===e.time_outs_to_forfeit,dd=(e,t)=>l`
  <span class="deadline ${t||be(e)<md?"urgent":""}">
    ${E("clock")}${t?o("{time}, or you forfeit",{time:to(e)}):to(e)}
  </span>
`;function wn(e){let{game:t}=e;if(t.status!=="running")return d;if(!t.waiting_on.length)return Rt(e,o("Scoring…"));let s=t.waiting_on.length===1&&t.waiting_on[0]===t.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:Ht(t,t.waiting_on)});return Rt(e,s,pd(e))}function pd({game:e,mySeat:t,isPlaying:n,plannedSteps:{length:s}}){let r=pn(e.seats[e.waiting_on[0]]);return r?o("On vacation until {date}.",{date:F(r)}):t?n?s?w("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var _e=(e,t,n,s="primary")=>lt(t,b(t,()=>e.sendTurn(n),{kind:s,disabled:e.isBusy||!n.length})),kt=(e,t,n,s)=>lt(t,b(l`<span>${t}</span>`,n,{kind:"quiet tool",icon:e,...s})),Vr=e=>z.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function oo({game:e,guidance:t}){let[n]=Vr(e);return!n||t!==null?d:l`<a class="button primary push" href="/games/${n.id}">
    ${o("Next game")} ${E("arrow-right")}
  </a>`}var $n=[{seconds:L,name:o("days"),counted:e=>w("{count} day","{count} days",e)},{seconds:dt,name:o("hours"),counted:e=>w("{count} hour","{count} hours",e)},{seconds:bt,name:o("minutes"),counted:e=>w("{count} minute","{count} minutes",e)},{seconds:1,name:o("seconds"),counted:e=>w("{count} second","{count} seconds",e)}],kc=e=>$n.find(t=>e%t.seconds===0)??$n[3];function Kr(e,t,n){let s=$n.find(r=>r.seconds<=Math.min(t,e||t))??$n[3];return s.counted(n(100*e/s.seconds)/100)}var _c=o("Fill this in."),hd={bot_account:o("That account is a program, and this ladder's settings keep programs out."),control_character:o("This holds a hidden character. Type it afresh instead of pasting it."),guest_account:o("That player is a guest, and must sign up first."),guest_name:o("Names that begin like a guest's are kept for guests. Choose another."),house_bot:o("That is a house bot, which takes no invitations."),member_busy:o("That member has as many games running as anyone can."),member_paused:o("That member is paused."),missing:_c,mixed_directions:o("Begin a right-to-left word with a letter, and keep it to one direction."),named_twice:o("That player already has a seat in this game."),no_such_account:o("Nobody has that username. Check its spelling."),no_such_member:o("No member of this ladder has that username."),not_a_name:o("Use letters or digits. Spaces and . _ - ' may go with them."),not_a_number:o("Enter a number."),not_a_url:o("Enter a whole address, such as https://example.org/hook."),not_an_email:o("Enter an email address, such as ada@example.org."),not_public:o("That address is on a private network. Use a public one, or ask the host."),not_whole:o("Enter a whole number."),only_bots:o("At least one of the players must be a person."),password_needed:o("Your password is needed. Load the page again to enter it."),takes_no_invitations:o("That player does not take invitations from you."),username_taken:o("That name is taken, or looks too like one that is. Choose another."),wrong_password:o("That is not your password.")},fd=0;function xc(e){let n=[...e.querySelectorAll("input")].map(s=>[s.name,gd(s)]);return Object.fromEntries(n.filter(([,s])=>s))}function gd(e){let{validity:t,type:n,value:s,dataset:r}=e;if(t.badInput&&n==="number")return{code:"not_a_number"};let a=e.closest("fieldset[data-required]");if(a&&!a.querySelector(":checked"))return{code:"wrong_length",minimum:1};if(t.valueMissing)return{code:"missing"};if(t.tooShort)return{code:"wrong_length",minimum:e.minLength};if(t.typeMismatch)return{code:n==="url"?"not_a_url":"not_an_email"};if(n!=="number"||!s)return null;let[i,c]=[r.least??e.min,r.most??e.max].map(u=>u?Number(u):null),m=Number(s)*(Tc(e)??1);return m<(i??-1/0)||m>(c??1/0)?{code:"out_of_range",minimum:i,maximum:c}:t.stepMismatch?{code:"not_whole"}:null}function Tc(e){let t=e?.closest(".duration")?.querySelector("select");return t?Number(t.value):null}function yd({code:e,minimum:t,maximum:n},s){return e==="out_of_range"?wd(t,n,Tc(s)):e==="wrong_length"?$d(t??0,n,s):e==="wrong_table_size"?w("This map seats at most {count} player.","This map seats at most {count} players.",n??0):hd[e]??o("This cannot be accepted. Check it, or load the page again.")}function wd(e,t,n){let s=n?Kr(e??0,n,Math.ceil):e??0,r=n?Kr(t??0,n,Math.floor):t??0;return t==null?o("Enter at least {least}.",{least:s}):e==null?o("Enter at most {most}.",{most:r}):o("Enter from {least} to {most}.",{least:s,most:r})}function $d(e,t,n){if(n?.type==="checkbox")return o("Tick at least one.");let s=n?.type==="password"?n.value:n?.value.trim()??"";return t&&s&&[...s].length>=e?w("Use at most {count} character.","Use at most {count} characters.",t):e>1?w("Use at least {count} character.","Use at least {count} characters.",e):_c}function ns(e,t,n=""){e.querySelectorAll("[aria-invalid]").forEach(Jr);let[s,r]=[document.createElement("span"),n?[n]:[]];s.className="unseen";for(let[i,c]of Object.entries(t)){let m=e.querySelector(`[name="${CSS.escape(i)}"]`),u=yd(c,m),p=m&&Ac(m);if(!m||!p){r.push(u);continue}let h=p.querySelector("legend, .label")?.textContent??"";s.append(o("{label}: {why}",{label:h,why:u})," "),vd(m,p,u)}let a=e.querySelector(".problem");a.replaceChildren(...r.length?[r.join(" ")]:[]),s.hasChildNodes()&&a.append(s),a.classList.toggle("unseen",!r.length),e.querySelector("[aria-invalid]")?.focus()}function vd(e,t,n){let s=t.querySelector(".fault");s.id||=`fault-${++fd}`,s.textContent=n,e.setAttribute("aria-invalid","true"),e.setAttribute("aria-describedby",s.id),e.closest("details")?.setAttribute("open","")}function Jr(e){let t=Ac(e);t?.querySelector(".fault")?.replaceChildren();for(let n of t?.querySelectorAll("[aria-invalid]")??[])n.removeAttribute("aria-invalid"),n.removeAttribute("aria-describedby")}var Ac=e=>e.closest(".field");var Sc=8,Zr=class{constructor(t){this.data=new FormData(t);let n=s=>JSON.stringify([...s]);this.clear=()=>{n(new FormData(t))===n(this.data)&&t.reset()}}exact=t=>String(this.data.get(t)??"");text=t=>this.exact(t).trim();number=t=>Number(this.text(t));seconds=t=>this.text(t)?Math.round(this.number(t)*this.number(`${t}:unit`)):null;isOn=t=>this.data.has(t);all=t=>this.data.getAll(t).map(String)};function B(e,t,n,s={}){let{kind:r="",button:a="primary",beside:i,isCheckedByServer:c}=s;function m(p){p.preventDefault();let h=p.currentTarget,f=c?{}:xc(h);ns(h,f),!Object.keys(f).length&&Lr(p,()=>n(new Zr(h)),$=>bd(h,$))}return l`
    <form class="form ${r}" novalidate @submit=${m} @input=${({target:p})=>Jr(p)}>
      ${e}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${a}">${t}</button>${i}</div>
    </form>
  `}function bd(e,{code:t,faults:n,message:s}){if(!e.isConnected)return W(s);if(t==="username_taken")return ns(e,{username:{code:t}});ns(e,n,Object.keys(n).length?"":s)}var zr=e=>l`<small class="fault"></small>${e?l`<small>${e}</small>`:d}`,Xr=(e,t,n)=>l`
  <div class="field">
    <label><span class="label">${e}</span>${t}</label>
    ${zr(n)}
  </div>
`;function K(e,t,n={}){let s=l`<input
    name=${t}
    type=${n.type??"text"}
    value=${n.value??d}
    .value=${String(n.value??"")}
    ?required=${!n.optional}
    autocomplete=${n.autocomplete??"off"}
    autocapitalize=${t.includes("username")?"none":d}
    min=${n.min??d}
    max=${n.max??d}
    minlength=${n.minLength??d}
  />`;return Xr(e,s,n.hint)}function vn(e,t,{value:n,units:s,min:r,max:a,hint:i,optional:c}){let m=n?kc(n).seconds:s[0],u=$n.filter(({seconds:h})=>h===m||s.includes(h)),p=l`
    <label>
      <span class="label">${e}</span>
      <input
        name=${t}
        type="number"
        step="any"
        inputmode="decimal"
        value=${n==null?d:n/m}
        ?required=${!c}
        data-least=${r}
        data-most=${a}
      />
    </label>
    <select name="${t}:unit" aria-label=${o("{label}: unit",{label:e})}>
      ${u.map(({seconds:h,name:f})=>Ec(h,f,h===m))}
    </select>
  `;return l`<div class="field duration">${lt(n,p)}${zr(i)}</div>`}var Oc=(e,t,n)=>Xr(e,l`<textarea name=${t} rows="3" .defaultValue=${n} .value=${n}></textarea>`);function yt(e,t,n,{value:s,hint:r,onChange:a}={}){let c=l`<select name=${t} @change=${({target:m})=>a?.(m.value)}>
    ${n.map(([m,u])=>Ec(m,u,m===s))}
  </select>`;return Xr(e,c,r)}var Ec=(e,t,n)=>l`<option value=${e} .selected=${n}>${t}</option>`,pt=(e,t,{on:n=!1,value:s="on",hint:r}={})=>l`
  <label class="tick">
    <input type="checkbox" name=${t} value=${s} ?checked=${n} .checked=${n} />
    <span><span class="label">${e}</span>${r?l`<small>${r}</small>`:d}</span>
  </label>
`,Ic=(e,t)=>l`
  <fieldset class="field" data-required>
    <legend>${e}</legend>
    ${t}${zr()}
  </fieldset>
`,xe=(e,t=o("Password"),n="password")=>K(t,n,{type:"password",autocomplete:`${e}-password`,...e==="new"&&{minLength:Sc,hint:w("At least {count} character.","At least {count} characters.",Sc)}});function bn(e,t){let n=({target:r})=>r.select(),s=async()=>{try{await navigator.clipboard.writeText(t),W(o("Copied."))}catch{W(o("This browser does not allow copying here. Select the text, and copy it yourself."))}};return l`
    <div class="copyable">
      <input readonly aria-label=${e} .value=${t} @focus=${n} />
      ${b(o("Copy"),s,{icon:"copy"})}
    </div>
  `}async function kn(e,t){let n=document.createElement("a");n.href=URL.createObjectURL(await(await e).blob()),n.download=t,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}Ut(()=>document.querySelectorAll("dialog").forEach(e=>e.close()));function Y({title:e,text:t,yes:n,fields:s,kind:r="danger"},a){let i=Mc(e,c=>{let m=async p=>{await a(p),c()},u={button:r,beside:b(o("Go back"),c)};return B([l`<p>${t}</p>`,s],n,m,u)});s||[...i.querySelectorAll("button")].at(-1)?.focus()}var os=(e,t)=>Mc(e,n=>l`
      <p>${o("Copy it now. It is not shown again.")}</p>
      ${bn(e,t)}
      <div class="actions">${b(o("Done"),n,{kind:"primary"})}</div>
    `);function Mc(e,t){let n=document.body.appendChild(document.createElement("dialog")),s=()=>n.close();return n.setAttribute("aria-label",e),n.addEventListener("close",()=>{we(s),n.remove(),document.activeElement===document.body&&mr()}),Ce(l`<div class="stack">
      <h2>${e}</h2>
      ${t(s)}
    </div>`,n),n.showModal(),je(s),n}var _n=async(e,t)=>e.accept(await t),Nc=e=>e.isPlaying?[_d(e),kd(e)]:d,ss=(e,t,n)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${n}
  </section>
`,Ge=(e,t,n)=>b(t,n,{kind:"small",disabled:e.isBusy});function kd(e){let{game:t,where:n}=e;if(!t.take_back)return d;let{seat:s,agreed:r}=t.take_back,a=()=>_n(e,g("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:t.version},c=()=>_n(e,g("POST /v1/games/{game_id}/take-back",n,i)),m=q(t,s);return s===t.you?ss(o("Take-back"),o("You have asked to take your turn back."),Ge(e,o("Withdraw"),a)):r.includes(t.you??-1)?ss(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:m}),Ge(e,o("Decline"),a)):ss(o("Take-back"),o("{name} asks to take a turn back.",{name:m}),[Ge(e,o("Agree"),c),Ge(e,o("Decline"),a)])}function Te(e){let{game:t,where:n}=e;if(!t.can_take_back||t.take_back)return d;let s=()=>_n(e,g("POST /v1/games/{game_id}/take-back",n,{version:t.version}));return kt("rotate-ccw",o("Take back"),s,{disabled:e.isBusy})}function _d(e){let{game:t,where:n}=e,s=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return d;let r=()=>_n(e,g("DELETE /v1/games/{game_id}/cancel",n)),a=()=>_n(e,g("POST /v1/games/{game_id}/cancel/decline",n));return ss(o("Offer to cancel"),o("{names} offered to cancel this game.",{names:Ht(t,s)}),e.mySeat?.wants_to_cancel?Ge(e,o("Withdraw"),r):[Ge(e,o("Agree"),()=>Cc(e,!0)),Ge(e,o("Decline"),a)])}function Pc(e,t){let{ladder_id:n,seats:s}=e.game;return n&&s.some(({bot_level:a,status:i})=>a&&i==="playing")||s.some(a=>a.wants_to_cancel)?d:b(o("Offer to cancel"),()=>Cc(e,!1,t))}function Cc(e,t,n=()=>{}){let s=e.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");Y({title:o("Cancel this game?"),text:s,yes:o("Cancel the game")},async()=>{await _n(e,g("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),n()})}var xn=class{constructor(t,n){this.shown=t,this.dealNow=n,t.signal.addEventListener("abort",()=>we(this.#o)),this.isOpen&&je(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:n,guidance:s}=this.shown;if(!n||s!==null||this.dealNow()===null)return d;let r=this.#t?o("Resume plan"):t.status==="active"?o("Change plan"):o("Plan");return kt("route",r,this.#e)}controls(t,n,s,r=!0){let a=!s.length&&this.shown.plan.status!=="none",i=async()=>{await this.shown.setPlan(s),this.#s()};return[Rt(this.shown,t,n),[kt("arrow-left",o("Back"),this.#o),kt("undo-2",o("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),kt("x",o("Discard"),this.#s),b(a?o("Delete plan"):o("Save plan"),i,{kind:"primary push",disabled:!r||!s.length&&!a})]]}stoppedNote(t){let{plan:n,isMyTurn:s}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!s||this.isOpen)return d;let r=n.steps[n.index??-1],a=r&&t(r,n.rule??"")||hr(n);return l`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${b(o("Mend it"),this.#e,{kind:"small"})}
      ${b(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,je(this.#o)};get#n(){let{steps:t,rule:n}=this.shown.plan;return n==="round_over"?[]:t}#o=()=>{let t=this.#t,n=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#n);this.#r(n?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),we(this.#o),S()}};var xd=3,Td={west:$t("west, in one letter","W"),east:$t("east, in one letter","E")};function Rc(e,t){let n=Math.max(1,X(e.from,e.to)/e.length-xd);return Array.from({length:e.length},(s,r)=>{let a=I(e,(r+.5)/e.length);return O`<g transform="translate(${Q(a)})">${t(n,Yt(e.from,e.to))}</g>`})}var Ue=(e,t)=>O`<path class=${e} d=${t.map(({course:n})=>Tr(n)).join("")} />`;function Lc(e,t,n){let s=n?le+1:le-4;return O`<g class="route hue-${t} ${n?"wanted":""}">${Rc(e,(a,i)=>O`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${Zo[t]??""} transform="scale(${s/14})" />
  `)}</g>`}function Bc(e,t,n){let s=n?le+3:le-1,r=(a,i)=>O`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${ke(t)}</text>
  `;return O`<g class="trains seat-${t} ${n?"mine":""}">${Ue("line",[e])}${Rc(e,r)}</g>`}var Dc=({at:e,coast:t},{isWanted:n,numbers:s,showsCoast:r})=>O`
  <g class="station ${n?"wanted":""} ${r&&t?"coast":""}" transform="translate(${Q(e)})">
    <g>
      <circle r=${n?yn+4:yn-(r&&t?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&t?Td[t]:"")}</text>
    </g>
  </g>
`;function Yc(e,t){let n=t,s=e.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=Tr(s);return O`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function Hc(e,t){let n=jc(e,t);return s=>n.get(s)?.cost??1/0}function rs(e,t,n){let s=jc(t,n);if(!s.has(e))return null;let r=[];for(let a=s.get(e);a?.step;a=s.get(a.from))r.push(a.step);return r}function jc(e,t){let n=new Map,s=[[{place:e,from:e}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:m}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let p=u.between[u.between[0]===i?1:0];(s[r+u.cost]??=[]).push({place:p,from:i,step:u})}}return n}var Fe=(e,t)=>e.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>t?.includes(n)??!0).sort((n,s)=>(n.cards.locomotive??0)-(s.cards.locomotive??0)),Lt=({claims:e},t)=>e.find(({route:n})=>n===t)?.seat,so=(e,t,{id:n,twin:s,length:r})=>Lt(e,n)===void 0&&Lt(e,s)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Qr({locomotive:e=0,...t},n){return e+(n==="grey"?Math.max(0,...Object.values(t)):t[n]??0)}function Tn(e,t,n){let[s,{you:r}]=[Lt(t,n.id),e];if(s===r)return o("It is yours.");if(s!==void 0)return o("Claimed by {name}.",{name:q(e,s)});if(Lt(t,n.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!so(t,r,n))return w("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=Ct(e,n),i=jt({[a]:n.length});if(Fe(e,[n.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=n.length-Qr(t.my_hand,a);return r!==null&&c>0?w("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var qe="coast to coast",Sd=20,ta=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function Wc(e,{coast_bonus:t},n){let s=e.options.title==="first-journey"&&e.options.coast_to_coast==="first";return n!==null&&ta(e)&&!(s?t.includes(!0):t[n])}function An(e,t,n,{seat:s,hand:r},a){let i=({id:u})=>Lt(n,u)===s,c=e.tracks.flatMap(u=>{let{between:p,length:h}=u;if(i(u))return{between:p,cost:0,track:u};let f=Math.max(0,h-Qr(r,Ct(t,u)));return so(n,s,u)?{between:p,cost:Sd*h+2*f+1,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:p})=>p?{between:[u,` ${p}`],cost:0}:[]);return a.map(u=>{let p=u===qe,h=p?[...c,...m]:c,[f,$]=p?[" west"," east"]:e.ticketById[u].between,y=rs(f,$,x=>h.filter(({between:N})=>N.includes(x))),v=(y??[]).flatMap(x=>x.track??[]),A=v.filter(x=>!i(x)),T=A.reduce((x,{length:N})=>x+N,0),P=p?[y?.at(0),y?.at(-1)].flatMap(x=>x?.between[0]??[]):[f,$];return{id:u,name:p?o("Coast to coast"):e.ticketName(u),ends:P.map(x=>e.cityById[x]),way:v,needed:A,trains:y&&T<=n.trains_left[s??0]?T:1/0}})}var as=e=>e.toSorted((t,n)=>t.trains-n.trains||0);var ea={mine:2600,coast:3800,theirs:1800},Od=14,is=class{#t=[];#e=0;constructor(t,n){this.shown=t,this.map=n,this.#e=t.game.last_event_seq}get#n(){let{events:t,game:n}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,qe);let[s]=this.#t;if(!s)return;let r=n.state,[a]=An(Wt(this.map),n,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===n.you,name:q(n,s.seat)}}line(){let t=this.#n;return t?.goal.way.length?lt(t.key,Yc(t.goal.way,t.goal.ends[0].id)):d}view(){let t=this.#n;return l`<div class="celebration" role="status">
      ${t?lt(t.key,Ed(t)):d}
    </div>`}#o(t,n){t!==null&&this.#t.push({seat:t,id:n})===1&&this.#s()}#s(){let[{seat:t,id:n}]=this.#t,s=n===qe?ea.coast:ea.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),S()},t===this.shown.game.you?s:ea.theirs)}};function Ed({goal:e,isMine:t,name:n}){let s=e.id===qe,[r,a]=e.ends.map(m=>m.name),i=s?o("Coast to coast!"):o("Ticket complete!"),c=s?o("{name} joined the coasts",{name:n}):o("{name} completed a ticket",{name:n});return l`
    <div class="party ${t?"mine":""} ${s?"coast":""}">
      ${Array.from({length:t?Od:0},()=>l`<i></i>`)}
      <p>
        ${E(s?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Id=400;function ro(e,t){if(!e.game.allows_hints)return d;let n=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),s=async()=>{let r=n();e.hintAwaitedAt=e.game.version;let a=await Md(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new R({status:500,detail:o("The coach is stuck. Ask again.")});if(n()!==r)return W(o("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":o("Your chance to win: {chance}.",{chance:Vo(i)})),e.settle()};return kt("lightbulb",o("Hint"),s)}async function Md(e){let t=await g("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await ut(Id),e.signal.throwIfAborted();let n={...e.where,hint_id:t.id};t=await g("GET /v1/games/{game_id}/hints/{hint_id}",n)}return t}var Nd={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function Gc(e,t,n,s){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,p="")=>r(m).length?_e(e,u,r(m),`wraps ${p}`):d,i=()=>Y(Nd,()=>e.sendTurn(r("swap_tickets"))),c=n?o("You can claim {route}. Tap it.",{route:n.name}):Fe(e.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[Rt(e,o("Your turn"),t.staged.remark||c),l`
      ${ro(e,t.followHint)} ${s} ${Te(e)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?b(o("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):d}
        ${a("draw_cards",o("Draw cards"),n?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function Uc(e,t,n){let{game:s}=e,{claim:r,ways:a}=t,i=Tn(s,s.state,n),c=r&&a.length>1?w("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("You can pay for the route beside it.")}`:i;return[Rt(e,n.name,t.staged.remark||c),[kt("arrow-left",o("Back"),()=>t.pickRoute(null)),a.length?_e(e,o("Claim"),r?[r]:[],"primary push"):d]]}function Fc(e,t){let{ways:n,claim:s,layout:r,track:a}=t,i=n.some(({route:m})=>m!==a?.id),c=n.map(m=>{let u=r.trackById[m.route],p=Ct(e,u),h=l`<span>${Ur(m.cards)}</span
      >${i?ts(p,u.length):d}`;return b(h,()=>t.pickWay(m),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:jt(m.cards),route:zo[p]}),pressed:m===s})});return l`<div class="payments" role="group" aria-label=${o("Ways to pay")}>${c}</div>`}function qc(e,t){let{kept:n,staged:s}=t,r=w("Keep {count} ticket","Keep {count} tickets",n.length);return[Rt(e,o("Keep at least one ticket"),s.remark||o("One that you never complete costs nothing.")),[ro(e,t.followHint),_e(e,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var Vc=(e,t)=>t.flatMap(n=>Pd(Wt(e),n)??[]);function Pd({trackById:e,ticketName:t},n){switch(n.type){case"cards_drawn":return n.data.cards?o("drew {cards}",{cards:jt(Xo(n.data.cards))}):w("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return o("claimed {route}",{route:e[n.data.route].name});case"tickets_offered":return w("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return w("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:t(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&o("got the ticket {ticket}",{ticket:t(n.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var Kc=(e,{type:t})=>t==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function cs(e,[t]){let{trackById:n,ticketName:s}=Wt(e);switch(t.type){case"claim_route":return o("claiming {route} with {cards}",{route:n[t.route].name,cards:jt(t.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:ot(t.tickets.map(s))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var ls=class{constructor(t,n){this.shown=t,this.layout=n,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:n}=this;return t?[t.id,t.twin].flatMap(s=>Fe(n.game,[s])):[]}get claim(){let t=this.ways.filter(({route:n})=>n===this.staged.route);return t.find(({cards:n})=>jt(n)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,n)=>this.isKept(n))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:n},s){this.shown.staged={route:t,cards:jt(n),remark:s}}toggleTicket(t){let n=this.offered.flatMap((s,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:n}}followHint=([t],n)=>{let s=`${o("The coach suggests {move}.",{move:cs(this.layout.map,[t])})} ${n}`;if(t.type==="claim_route")this.pickWay(t,s),oe(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var ms=class{constructor(t,n){this.planning=t,this.layout=n,this.game=t.shown.game,this.state=this.game.state;let s=t.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>Lt(this.state,a)===void 0&&Lt(this.state,i)!==r)}toggle(t){let{tracks:n,game:s,state:r}=this;if(n.includes(t))return this.#e(n.filter(i=>i!==t));if(!so(r,s.you,t))return Tn(s,r,t);let a=n.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...n,t]:n.with(a,t))}add(t){let n=({id:s})=>!this.tracks.some(r=>[r.id,r.twin].includes(s));this.#e([...this.tracks,...t.filter(n)])}controls(t){let{tracks:n}=this,s=w("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(t||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,Jc(n),!this.#t())}whyStopped=(t,n)=>{if(t.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[t.route],a=Lt(this.state,r);return n==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:q(this.game,a),route:s}):n==="owns_twin"?o("You already have the other half of {route}.",{route:s}):n==="not_enough_trains"?o("You have too few trains for {route}.",{route:s}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:s})=>(t-=s)<0);if(!(n<0))return o("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(t){return this.planning.steps=Jc(t),""}},Jc=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var na=2;function us(e,t,n={}){let{game:s,state:r,news:a,verdict:i}=t,c=Wt(e),{goals:m=Cd(c,t),chosen:u=[],planned:p=[]}=n,h=_=>_.map(M=>c.trackById[M]),[f,$]=[i?.played,i?.better].map((_=[])=>h(_.flatMap(M=>M.type==="claim_route"?M.route:[]))),y=m.flatMap(_=>_.trains<1/0?_.way:[]),v=new Set([...y,...h([...u,...p]),...f,...$]),A=new Map(a.flatMap(({event:_,delay:M})=>_.type==="route_claimed"?[[_.data.route,M]]:[])),T=c.tracks.filter(({id:_})=>Lt(r,_)===void 0||A.has(_)),P=_=>m.filter(({ends:M})=>M.includes(_)),x=({route:_,seat:M})=>{let[J,j]=[c.trackById[_],A.get(_)],ze=Bc(J,M,M===(i?.seat??s.you??M));return j===void 0?ze:an(j,I(J),[Ue("fresh-route",[J]),ze])},N=O`
    ${Ue("way",i?[]:y)} ${Ue("chosen-route",h([...u,...p]))}
    <g class="wide-marks">${jo(f,$)}</g>
    ${Ue("roadbed",T)} ${Ue("roadbed wanted",T.filter(_=>v.has(_)))}
    ${T.map(_=>Lc(_,Ct(s,_),v.has(_)))}
    ${it(r.claims,({route:_})=>_,x)} ${n.over}
    ${c.cities.map(_=>Dc(_,{isWanted:P(_).length>0,numbers:P(_).map(({number:M})=>M).filter(Boolean).join("·"),showsCoast:ta(s)}))}
    ${h(p).map((_,M)=>rn(I(_),M+1,"step large"))}
  `,et=h(r.claims.map(({route:_})=>_));return{map:e,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:et.length,all:e.routes.length}),drawing:N,cityRadius:yn,names:c.cities.map(_=>({at:_.at,text:_.name,wanted:P(_).length>0})),keepClear:ge([...v],le-4),betterClear:ge([...c.tracks,...et],le-4),targets:[],chapter:`${s.status} ${i?.version}`}}function Cd(e,{game:t,state:n,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},m=An(e,t,n,c,a?.tickets[i??-1]??n.my_tickets);return as(m).slice(0,na).map((u,p)=>({...u,number:String(p+1)}))}function zc(e,{name:t,number:n,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=s.map($=>ts(Ct(e,$),$.length)),h=r===1/0?o("out of reach"):r?null:o("already joined"),f=l`
    <span class="stub">${c??(n||E("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${h?l`<small>${h}</small>`:u}</span>
  `;return b(f,m,{kind:`ticket ${a?"shown":""}`,label:h?`${t}, ${h}`:w("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t}),pressed:i})}var ds=(e,t,{completed_tickets:n,coast_bonus:s},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...n[i].map(e.ticketName),...s[i]?[o("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${Et(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>Zc("done","check",o("completed"),u))}
          ${m.map(u=>Zc("","ticket",o("not completed"),u))}
          ${c.length+m.length?d:l`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,Zc=(e,t,n,s)=>l`<span class=${e}
    ><span role="img" aria-label=${n}>${E(t)}</span>${s}</span
  >`;var ps=class{#t=null;#e="";constructor(t,n){this.shown=t,this.map=n,this.planning=new xn(t,()=>1),this.celebration=new is(t,n)}scene(t){let{shown:n,planning:s}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:p}=this.#n,h=m.tracks.map(({id:T})=>T),f=c.track&&!s.isOpen?[c.track.id]:[],$={goals:u,chosen:f,planned:h,over:this.celebration.line()},y=us(this.map,{game:r,state:a,news:t},$);if(r.status!=="running"||c.offered.length)return y;let v=i.tracks.map(T=>({...T,label:`${T.name}, ${zo[Ct(r,T)]}. ${Tn(r,a,T)}`,chosen:(s.isOpen?h:f).includes(T.id)}));return{...y,targets:v,choose:T=>{s.isOpen?this.#e=T?m.toggle(i.trackById[T]):"":n.isSending||c.pickRoute(T)},beacon:p&&!c.track?I(p):void 0}}dock(){let{shown:t,planning:n}=this,{game:s}=t,r=this.#n,{state:a,layout:i,picks:c,plan:m}=r;if(s.status!=="running"){let{secrets:f}=t;return ds(i,s,a,$=>f?.title==="first-journey"?f.tickets[$]:[])}let[u,p]=this.#s(r),h=c.ways.length>0&&!n.isOpen;return l`
      ${n.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[h?Fc(s,c):this.#r(r),Qo(a.my_hand,this.#o)]:d}
      <div class="actions">${p}</div>
    `}overlay=()=>this.celebration.view();get#n(){let{game:t,isMyTurn:n,guidance:s}=this.shown,[r,a]=[t.state,Wt(this.map)],i=new ls(this.shown,a),c=T=>An(a,t,r,{seat:t.you,hand:r.my_hand},T),m=i.offered.length?c(i.offered):as(c(r.my_tickets)),u=c(Wc(t,r,t.you)&&!i.offered.length?[qe]:[]),p=[...m.map((T,P)=>({...T,number:String(P+1)})),...u.map(T=>({...T,number:""}))],h=p.filter(({id:T})=>T===this.#t),f=i.offered.length?p.filter((T,P)=>i.isKept(P)):p.slice(0,na),$=t.status!=="running"?[]:h.length&&!i.offered.length?h:f,y=$.flatMap(T=>T.trains<1/0?T.needed:[]),A=n&&s===null&&!this.planning.isOpen?y.find(({id:T})=>Fe(t,[T]).length):void 0;return{state:r,layout:a,picks:i,plan:new ms(this.planning,a),goals:p,drawn:$,suggested:A}}get#o(){let{events:t,game:n}=this.shown,s=t.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Xo(s?.type==="cards_drawn"?s.data.cards??[]:[])}#s({picks:t,plan:n,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#e):r.isMyTurn&&t.offered.length?qc(r,t):t.track?Uc(r,t,t.track):r.isMyTurn?Gc(r,t,s,a.button()):[wn(r),[a.button(),Te(r),oo(r)]]}#r({picks:t,plan:n,goals:s,drawn:r}){let a=t.offered.length>0,i=s.map((c,m)=>{let u=r.includes(c),p=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),oe(c.ends.map(({at:f})=>f))),h=a?{isShown:u,isPressed:u,mark:[c.number,E(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return zc(this.shown.game,c,h,p)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var Xc=()=>l`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${ae(o("Draw two cards."),o("You may hold any number."))}
    ${ae(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${ae(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${o("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${o("Tickets")}</h2>
  <p>
    ${o("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${o("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${o("The end")}</h2>
  <p>
    ${o("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${o("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${o("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${o("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${o("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var Rd=6,tl={play:(e,t)=>new ps(e,t),scene:us,rules:Xc,lesson:bc,deeds:Vc,milestone:Kc,turnInWords:cs,details(e,{game:t,state:n,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===t.you;return ds(Wt(e),t,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?Qo(r?.hands[i]??n.my_hand):d)},figures({options:e},{scores:t,completed_tickets:n,trains_left:s,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?n[a].length:t[a],m=t[a]-c,[u,p]=[s[a],r[a]];return[oa("ticket",l`<b>${c}</b>/${Rd}${m?`+${m}`:""}`,w("{count} point","{count} points",t[a])),oa("train-front",u,w("{count} train left","{count} trains left",u)),oa("wallet-cards",p,w("{count} card","{count} cards",p))]},resultColumns(e,{scores:t,coast_bonus:n,longest_routes:s}){let r=[{heading:o("Points"),cells:t}];return n.includes(!0)&&r.push({heading:o("Coasts"),cells:n.map(a=>a?o("Yes"):o("No"))}),s&&Qc(e)&&r.push({heading:o("Longest route"),cells:s}),r},resultNote(e,{scores:t,golden_ticket:n,longest_routes:s}){return n!==null?o("{name} took the Golden Ticket.",{name:q(e,n)}):!Qc(e)||!s?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&s[i]!==s[m]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},Qc=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",oa=(e,t,n)=>l`<span role="img" title=${n} aria-label=${n}>${E(e)}${t}</span>`;var Ld={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function el(e){let t=Ld[e.map.key]?.map(m=>m.split(" ")),n=({between:m})=>t?.some(u=>m.every(p=>u.includes(p)))??!0,s=e.edges.filter(({cost:m})=>m>1),[r,a]=[s.filter(n),s.filter(m=>!n(m))],i=Bd(e,a),c=r.map(m=>`M${Q(I(m))}h0`).join("");return{under:O`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Dd),r.toSorted((m,u)=>I(m).y-I(u).y).map(Yd)]}}function Bd(e,t){let n=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),p=I({from:I(r),to:e.spots[m]},1/3);n.set(u,{centre:p,fords:[...n.get(u)?.fords??[],I(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${Q(a)}Q${Q(r)} ${Q(c)}`)).join("")}var Dd=e=>O`
  <g class="bridge" transform="translate(${Q(I(e))}) rotate(${Yt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function Yd(e){let t=I(e),n=.95+.12*Math.sin(X(t,{x:0,y:0}));return O`<g class="peak" transform="translate(${Q(t)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var nl=10,ol=8,sl={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},sa=e=>Re([e],()=>{let{under:t,over:n}=el(e);return O`
      ${t} ${me("plain-lines",e.edges)}
      <path class="points" d=${St(Object.values(e.spots).map(He))} />
      ${n}
    `}),me=(e,t)=>O`<path class=${e} d=${St(t)} />`;function rl(e){let t=(s,r=.25,a=.75)=>({from:I(s,r),to:I(s,a)}),n=e.flatMap(s=>s.cost>1?[t(s,.12,.24),t(s,.76,.88)]:t(s));return me("openings",n)}var ao=(e,t,n="")=>O`
  <g class="rails seat-${e} ${n}">${me("sleepers",t)}${me("bed",t)}${me("shine",t)}</g>
`,al=(e,t,n)=>an(n,I(t),O`${me("fresh-rail",[t])}${ao(e,[t])}`),ra=e=>rn(I(e),e.cost,e.cost>1?"price costly":"price"),aa=({at:e,colour:t},{isWanted:n,isDealt:s,seat:r})=>O`
  <g class="city hue-${t} ${s?"":"left-out"} ${n?"wanted":""}" transform="translate(${Q(e)})">
    ${n?O`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${sl[t]} />
  </g>
`,hs=(e,t,n="")=>O`
  <g class="marker seat-${t} ${n}" transform="translate(${Q(e)})">
    <circle r="12" /><text>${ke(t)}</text>
  </g>
`,ia=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${sl[e]} />
  </svg>`;function ca({lattice:e,state:t,stepsAt:n}){return e.citiesOf(t.my_cities).map(s=>({city:s,costTo:Hc(s.point,n)}))}function il(e){let{lattice:t,network:n,start:s}=e,r=ca(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,p]=n.has(c[0])?c:c.toReversed(),h=r.filter(({costTo:v})=>s&&v(p)+m<=v(s)),f=t.edgeName([u,p]),$=m>1?o("Costly rail {where}",{where:f}):o("Rail {where}",{where:f}),y=ot(h.map(({city:v})=>v.name));return y?o("{rail}, towards {cities}",{rail:$,cities:y}):$}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:o("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var cl=({colour:e,name:t},n)=>l`<span class="standing">${ia(e)}${n}</span
    ><span class="place">${t}</span>`;function ll(e,t){let n=e.isPlan?e.emptied:e,s=ca(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,m]=jd(r.name,i,e.isPlan&&e.network.has(r.point));return b(cl(r,c),()=>t(r),{kind:`city-card ${i===0?"done":""}`,label:m})});return l`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${s}</div>`}function jd(e,t,n){return t===0?[E("check"),o("{city}, joined",{city:e})]:n?[[t,E("route")],o("{city}, in your plan",{city:e})]:t===null?[d,e]:[t,w("{city}, {count} away","{city}, {count} away",t,{city:e})]}var ml=(e,t,n)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(s=>{let r=n.has(s.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${E(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${cl(s,a)}</div>`})}
  </div>
`,fs=(e,t,n)=>l`
  <ul class="plain">
    ${n.map((s,r)=>s.length?l`<li>
            ${Et(t,r)}
            <span class="city-names">
              ${e.citiesOf(s).map(({colour:a,name:i})=>l`<span>${ia(a)}${i}</span> `)}
            </span>
          </li>`:d)}
  </ul>
`;var gs=40,Wd=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],ul=(e,t)=>Wd[Math.round(Yt(e,t)/45+8)%8],It=e=>e.toSorted().join("_"),la=class{constructor(t,n){let s={x:gs,y:gs*n};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:It(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:fe(Object.values(this.spots),.55*gs),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[It(t)];citiesOf=t=>t.flatMap(n=>this.cityById.get(n)??[]);nearestCity=t=>ne(this.cities,({at:n})=>X(n,t));placeName(t){let n=this.spots[t],s=this.nearestCity(n);if(s.point===t)return s.name;let[[r,a],[i,c]]=[t,s.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:m,way:ul(s.at,n),city:s.name})}edgeName([t,n]){let[s,r]=[this.spots[t],this.spots[n]],a=ul(s,{x:r.x,y:s.y+(r.y-s.y)*(gs/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(t),way:a})}},At=es({upright:1.6,wide:1},e=>e.points,(e,t)=>new la(e,t));function ys({rails:e,completion_rails:t},n){let s=t.filter(r=>r.seat===n);return new Set([...e,...s].map(({edge:r})=>It(r)))}function Ve(e,t,n){let s=new Set(n?[n]:[]);for(let r of s)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)s.add(c);return s}var Gd=199,Gt=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?It(t.edge):[])}),io=class e{rails=[];constructor(t,n,s,{marker:r,rails:a},i){this.lattice=t,this.state=n,this.seat=s,this.isPlan=i;let c=n.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=ys(n,s),this.network=Ve(t,this.track,this.start);for(let m of a.map(u=>t.edgeById[u]))this.#t(m)&&(this.rails.push(m),this.track.add(m.id),this.network=Ve(t,this.track,this.start))}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:n})=>t+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=Gd?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(t)].filter(n=>this.#t(n))}get steps(){let t=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let n=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:n};let s=n.includes(t);return{marker:this.marker,rails:s?n.filter(r=>r!==t):[...n,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let n=(rs(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:n,between:s,cost:r})=>({id:n,between:s,cost:this.track.has(n)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,Gt([]),this.isPlan)}get undone(){return Gt(this.steps.slice(0,-1))}#t({id:t,between:n,cost:s}){return n.some(a=>this.network.has(a))&&!this.track.has(t)&&s<=this.budget}};var ws=o("That is your turn. Press Send turn."),dl={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay two rails, joined to your railway. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),ws],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),ws],[o("Your last two cities are far to the west. But look: the bot has built that way. Head for its rails."),ws],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),ws],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each rail that it still needs, and two over a river or mountain. A real game has more rounds, until someone has no points left. There, tap one of your cities to build towards it."),targetsOf(e){let{marker:t,rails:n}=Gt(e);return t?[t]:n}};function pl(e,t,{remark:n,planButton:s,stage:r}){let a=(p,h)=>{let{marker:f,rails:$}=Gt(p),{spots:y,edgeById:v}=t.lattice;r({marker:f,rails:$},`${Ud(p,$.length)} ${h}`),oe(f?[y[f]]:$.map(A=>v[A].to))},[i,c]=qd(t),m=kt("undo-2",o("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?d:[ro(e,a),s,Te(e)];return[Rt(e,i,n||c),[t.isEmpty?u:m,Fd(e,t)]]}function hl({openPoints:e,budget:t}){return e.length?o("Tap a point that has no marker."):t===1?o("Tap a green line. Only a plain rail still fits this turn."):t?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function Ud(e,t){return e.some(({type:n})=>n==="end_turn")?t?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function Fd(e,{state:{phase:t},steps:n,budget:s,hasJoinedAll:r}){let a=(i,c,m="primary")=>_e(e,i,c,`${m} push`);return t==="markers"?a(o("Place marker"),n):t==="building"&&s===1&&!r?a(o("Continue"),[...n,{type:"end_turn"}],""):t==="building"||r?a(o("Send turn"),n):a(o("Finish for me"),[...n,{type:"complete_for_me"}],"")}function qd({state:e,budget:t,spent:n,isEmpty:s,hasJoinedAll:r}){if(e.phase==="markers"){let c=s?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=e.phase==="building"?o("Your turn"):n?o("Missing rails: −{spent}",{spent:n}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(e.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var Ke={width:340,margin:14,lane:15};function fl(e,{scores:t,ending_score:n},s){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=h=>Ke.margin+(r-h)/(r-a)*(Ke.width-2*Ke.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(h,f)=>a+f),u=Ke.lane*t.length+8,p=t.map((h,f)=>`${q(e,f)} ${h}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${Ke.width} ${u+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:p,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${Ke.width-i(n)}
        height=${u}
      />
      <path class="buffers" d="M${i(n)} 0V${u}" />
      ${m.filter(h=>h%c===0).map(h=>O`
            <path class="mark" d="M${i(h)} 0V${u}" />
            <text class="figure" x=${i(h)} y=${u+8}>${h}</text>
          `)}
      ${t.map((h,f)=>{let $=Ke.lane*f+11;return O`<g class="token seat-${f}">
          <path class="slide" d="M${i(h+s[f])} ${$}H${i(h)}" />
          <circle cx=${i(h)} cy=${$} r="8" /><text x=${i(h)} y=${$}>${ke(f)}</text>
        </g>`})}
    </svg>
  `}function $s(e,t,n,s,r){let a=n.last_round;if(!a)return d;let i=new Set(a.rails.map(({edge:u})=>It(u))),c=a.points_lost.map((u,p)=>{let h=q(t,p),f=u?w("{name} lost {count} point","{name} lost {count} points",u,{name:h}):o("{name} lost nothing",{name:h}),$=[Ot(p),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:0}</b>`];return b($,()=>r?.(p),{kind:"loss",label:f,pressed:p===s,disabled:!r})}),m=a.points_lost[s]?a.markers[s]:e.citiesOf(a.cities[s])[0].point;return l`
    <section class="round-end" aria-label=${o("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${q(t,s)}</bdi></b> ${Vd(a.completions[s].map(e.edge))}
      </p>
      ${ml(e,a.cities[s],Ve(e,i,m))}
      ${fl(t,n,a.points_lost)}
    </section>
  `}function Vd(e){if(!e.length)return l`<span>${o("No rail is missing.")}</span>`;let t=[1,2].flatMap(s=>{let r=e.filter(a=>a.cost===s).length;return r?l`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),n=e.reduce((s,{cost:r})=>s+r,0);return l`<span>
    ${o("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:d} = <b>${n}</b>
  </span>`}var Je=({last_round:e,round:t})=>e?.round===t,co=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function lo(e,t,{draft:n,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=At(e);if(Je(a)&&a.last_round)return ma(e,r,a.last_round,co(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),p=c?.seat??r.you,h=u?.[p??-1]??a.my_cities,f=ys(a,p),$=Ve(m,f,a.markers[p??-1]??null),y=m.edges.filter(({id:M,between:J})=>f.has(M)&&$.has(J[0])),v=a.completion_rails.filter(({seat:M})=>M===p||p===null),[A,T]=[c?.played,c?.better].map(M=>Jd(m,M??[])),P=n?.rails??[],x=s&&n?n.openEdges:[],N=O`
    ${sa(m)} ${me("network",y)} ${rl(x)}
    ${Zd(m,t)} ${yl(m,r,v,"missing")}
    ${ao(p??0,P,n?.isPlan?"planned":"staged")}
    ${wl(m,r,h,c?null:u)} ${zd(m,t)}
    ${P.map((M,J)=>n?.isPlan?rn(I(M),J+1,"step"):ra(M))}
    ${n?.marker?hs(m.spots[n.marker],p??0,"staged"):null}
    ${jo(A,T)}
  `,et=[...a.rails,...v].map(({edge:M})=>m.edge(M)),_=w("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round});return{...gl(m,N,h,[...et,...P,...x,...A,...T],[...a.markers,n?.marker]),description:_,chapter:`building-${a.round}-${c?.version}`,focus:[...A,...T].flatMap(({from:M,to:J})=>[M,J])}}function ma(e,t,n,s){let r=At(e),a=n.completions[s].map(r.edge),i=n.rails.map(({edge:p})=>r.edge(p)),c=n.cities.map((p,h)=>h===s?p:[]),m=O`
    ${sa(r)} ${me("finished-rails",i)} ${ao(s,a,"missing")}
    ${wl(r,t,[],c)} ${hs(r.spots[n.markers[s]],s)}
    ${a.map(ra)}
  `,u=gl(r,m,c[s],[...i,...a],[n.markers[s]]);return{...u,keepClear:[...u.keepClear,...ge(a.map(p=>He(I(p))),32)],description:o("The board after round {round}, with the rails missing for {name}.",{round:n.round,name:q(t,s)}),names:u.names.filter(({wanted:p})=>p),chapter:`scored-${s}`,focus:a.flatMap(({from:p,to:h})=>[p,h])}}var gl=({map:e,ground:t,cities:n,spots:s},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:nl,names:n.map(({id:m,at:u,name:p})=>({at:u,text:p,wanted:a.includes(m)})),keepClear:[...ge(i,ol),...ge(c.flatMap(m=>m?He(s[m]):[]),18)],betterClear:ge(t.links.filter(Kd).map(m=>He(I(m))),12),targets:[]}),Kd=e=>e.cost>1;function Jd({spots:e,edgeById:t},n){let{marker:s,rails:r}=Gt(n);return s?[He(e[s])]:r.map(a=>t[a])}function Zd(e,{game:t,state:n,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[It(c.data.edge),m]]:[])),i=({edge:c})=>a.has(It(c));return[yl(e,t,n.rails.filter(c=>!i(c))),it(n.rails.filter(i),({edge:c})=>It(c),({edge:c,seat:m})=>al(m,e.edge(c),a.get(It(c))??0))]}var yl=(e,t,n,s)=>t.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return ao(r,a.map(({edge:i})=>e.edge(i)),s)}),wl=(e,t,n,s)=>e.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?aa(r,{isDealt:i,isWanted:n.includes(r.id)}):aa(r,{isDealt:i,isWanted:!0,seat:a})}),zd=({spots:e},{state:t,news:n})=>t.markers.map((s,r)=>{if(!s)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=hs(e[s],r);return a?an(a.delay,e[s],i):i});var vs=class{#t={version:0,text:""};#e=!1;#n=null;constructor(t,n){this.shown=t,this.map=n;let s=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new xn(t,s)}scene(t){let{shown:n,map:s}=this,r=this.#r;if(r)return ma(s,n.game,r,this.#m(r));let a={game:n.game,state:this.#o,news:t},i=this.#i;return!i||!this.#s?lo(s,a,{draft:i}):{...lo(s,a,{draft:i,isOpen:!0}),targets:il(i),choose:c=>c?this.#c(i.toggled(c)):this.#a(hl(i))}}dock(){let{shown:t}=this,n=this.#r;if(n)return this.#d(n);let s=this.#i,{cities:r}=this.#o,a=r?fs(At(this.map),t.game,r):d;if(!s)return[wn(t),a];let[i,c]=this.#l(s);return l`
      ${this.planning.stoppedNote(()=>{})} ${i}
      ${ll(s,m=>this.#u(s,m))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:n,isPlaying:s,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if(Je(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,m=s&&t.markers[n.you??0]===null;return i&&m&&!c?a:null}get#i(){let{game:t,isMyTurn:n,isPlaying:s,staged:r}=this.shown;if(t.you===null||!s)return;let a=this.planning.isOpen||!n,i=a?Gt(this.planning.steps):r??Gt([]);return new io(At(this.map),this.#o,t.you,i,a)}#c=(t,n="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=new io(At(this.map),this.#o,s.game.you??0,t,!0).steps:s.staged=t,this.#a(n)};#a(t){this.#t={version:this.shown.game.version,text:t}}#u(t,n){if(!this.#s||this.shown.guidance!==null||t.network.has(n.point))return oe([n.at]);let s=t.towards(n.point),r=s.marker===t.marker&&s.rails.length===t.rails.length;this.#c(s,r?o("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=t.lattice.edgeById[s.rails[s.rails.length-1]];return oe([a?.to??n.at])}#l(t){let{shown:n,planning:s}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(s.isOpen){let c=t.start?o("Tap lines or cities in order. They are built on your turns."):o("Tap a point for your marker, and then lines in order."),m=w("Your plan: {count} rail","Your plan: {count} rails",t.rails.length);return s.controls(m,r||c,t.steps)}let a=s.button();if(n.isMyTurn)return pl(n,t,{remark:r,planButton:a,stage:this.#c});let i=kt("history",o("Last round"),()=>this.#e=!0);return[wn(n),[a,Te(n),this.#o.last_round?i:d,oo(n)]]}#m(t){return this.#n?.round===t.round?this.#n.seat:co(this.shown.game,t)}#d(t){let[{shown:n},s,{round:r}]=[this,this.#o,t],a=p=>this.#n={round:r,seat:p},i=$s(At(this.map),n.game,s,this.#m(t),a);if(n.game.status!=="running")return l`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},m=Je(s)&&!n.isMyTurn,u=Je(s)?_e(n,o("Next round"),[{type:"confirm_round"}],"primary push"):b(o("Continue"),c,{kind:"primary push",disabled:n.isBusy});return l`
      ${m?wn(n):Rt(n,o("Round {round} is over",{round:r}))}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${m?oo(n):u}
      </div>
    `}};var $l=()=>l`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${ae(o("Cities."),o("You get five, one of each colour. Nobody else has any of them."))}
    ${ae(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${ae(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${ae(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${o("Where you can build")}</h2>
  <p>
    ${o("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${o("Scoring")}</h2>
  <p>
    ${o("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${o("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them has two more:")}</p>
  <ul>
    <li>${o("A round also ends when 84 rails are down.")}</li>
    <li>
      ${o("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;function vl(e,t){let n=At(e),s=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:bs(n,[c])})),...r.length?[w("laid a rail {where}","laid {count} rails {where}",r.length,{where:bs(n,r.flat())})]:[],...a.length?[w("added a missing rail","added {count} missing rails",a.length)]:[]]}function bl(e,t,n){switch(t.type){case"round_started":return o("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:Ht(n,t.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=t.data.last_round,a=r.map((i,c)=>{let m=q(n,c);return i?w("{name} lost {count} point","{name} lost {count} points",i,{name:m}):o("{name} lost nothing",{name:m})});return o("Round {round} was scored: {losses}.",{round:s,losses:ot(a)})}default:return}}function kl(e,t){let n=At(e),s=t.find(a=>a.type==="place_marker");if(s)return o("a marker {where}",{where:bs(n,[s.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?w("a rail {where}","{count} rails {where}",r.length,{where:bs(n,r.flat())}):o("no more rails")}function bs({cities:e,spots:t,nearestCity:n},s){let r=e.find(({point:a})=>s.includes(a));return r?o("at {city}",{city:r.name}):o("near {city}",{city:n(t[s[s.length-1]]).name})}var _l={play:(e,t)=>new vs(e,t),scene:lo,rules:$l,lesson:dl,deeds:vl,milestone:bl,turnInWords:kl,details(e,{game:t,state:n,secrets:s}){if(Je(n)&&n.last_round)return $s(At(e),t,n,co(t,n.last_round));let r=t.seats.map(({seat:i})=>i===t.you?n.my_cities:[]),a=s?.title==="transamerica"?s.cities:n.cities??r;return fs(At(e),t,a)},figures:(e,{scores:t},n)=>l`<b>${t[n]}</b> <span class="unit">${w("point","points",t[n])}</span>`,resultColumns:(e,{scores:t})=>[{heading:o("Points"),cells:t}]};var Ae={transamerica:_l,"first-journey":tl};var Sn=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,n,s,r){this.game=t,this.events=n,this.signal=s,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let n=t.version!==this.game.version||t.status!==this.game.status;this.game=t,n&&(this.staged=void 0,this.settle()),S()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,S()},450)}async sendTurn(t){}async setPlan(t){}};var Qd=1100,ks=class extends Sn{#t=-1;constructor(t,n,s,r){super(tp(t),[],r,new Map),this.positions=t.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let n=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(n(t)!==n(this.taught))return this.staged=void 0,W(o("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await ut(Qd),this.signal.aborted)return;this.#n()}}#n(){let{taught:t,events:n,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function tp({options:e}){let t=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function xl({params:{title:e},query:t,signal:n}){if(!Object.hasOwn(Ae,e))return ft(404);let s=Ae[e],{lesson:r}=s,[a,i,c]=await Promise.all([G(),ep(e),g("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Do({title:e,key:r.map})]),m=a.find(x=>x.key===e),u=new ks(i,r,Number(t.get("step")),n),[p,h]=[s.play(u,c),new gn(u,s,c)],f=t.has("step"),$=!1;function y(x){let _=(f?r.targetsOf(u.taught):[]).flatMap(J=>x.targets.find(j=>j.id===J)??[]).find(({chosen:J})=>!J);return{...x,targets:_?[_]:[],choose:J=>{$=!J&&!!_,J&&x.choose?.(J)},beacon:_&&I(_)}}function v(x,N){if(!u.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if($&&!x)return o("Tap inside the blue ring.");let[et,_]=r.steps[u.step];return x&&N?_??et:et}let A=()=>l`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${b(o("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,T=()=>l`
    <section class="ending won">
      <h2 role="status">${E("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${p.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${o("Rules")}</a>
      ${b(o("Play a real game"),()=>Xn(m,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function P(){let{game:x,step:N}=u,et=y(p.scene(h.news)),_=!et.beacon;u.guidance=v(_,r.targetsOf(u.taught).length>0),f&&!n.aborted&&location.search!==`?step=${N}`&&history.replaceState(history.state,"",`?step=${N}`);let M=r.steps.length,J=l`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(N+1,M),total:M})}</small
    >`;return l`
      <div class="table lesson ${_?"ready":""} ${x.result?"over":""}">
        ${mn("/",o("Leave the lesson"),se(m),"",J)}
        ${hn(x,x.state,x.waiting_on,s)} ${h.view()} ${ln(et)}
        <section class="dock" aria-label=${o("Your move")}>
          ${x.result?T():f?p.dock():A()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:m.name}),fullScreen:!0,view:P}}async function ep(e){let t=await fetch(he(`recordings/${e}.json`)).catch(()=>null);if(!t?.ok)throw Un();return t.json()}var _s=e=>l`
  <dl class="facts">
    ${e.map(([t,n])=>l`<div>
          <dt>${t}</dt>
          <dd>${n}</dd>
        </div>`)}
  </dl>
`,H=(e,t,n)=>e.length?l`<ul class="rows">
        ${it(e,np,s=>l`<li>${t(s)}</li>`)}
      </ul>`:l`<p class="empty">${n}</p>`,np=(e,t)=>e.id??e.game_id??e.account_id??t,tt=(e,t)=>l`<span class="lines"><b>${e}</b><small>${t}</small></span>`;var xs=({status:e,state:t})=>e==="cancelled"&&!t;function On({cancel_reason:e,creator_id:t,seats:n}){if(e==="expired")return o("Not filled in time");let s=e==="declined",r=n.find(i=>s?i.status==="declined":i.account_id===t);if(!r?.username||!(s||e==="called_off"))return o("Cancelled");if(r.account_id===k()?.id)return s?o("You declined"):o("You called it off");let a=r.username;return s?o("{name} declined",{name:a}):o("{name} called it off",{name:a})}var mo=e=>e.creator_id===k()?.id,uo=({seats:e})=>e.flatMap(({status:t,username:n})=>t==="invited"&&n?n:[]),Ze=({seats:e})=>e.filter(({status:t})=>t==="open").length;function Ts(e){let t=Jt(e.clock);return uo(e).length+Ze(e)>1?o("The game and its clock start when the last seat is taken: {clock}.",{clock:t}):o("The game and its clock start as soon as you sit down: {clock}.",{clock:t})}var As=({id:e})=>g("POST /v1/games/{game_id}/join",{game_id:e}),Ss=({id:e})=>g("POST /v1/games/{game_id}/leave",{game_id:e});var Os=e=>e.legal_actions.length>0;function En(e){if(e.status==="open")return op(e);let t=Tt(e.updated_at);if(xs(e))return{text:On(e),time:t};let n=e.you===null?null:e.seats[e.you];return n?.status==="resigned"&&!e.annulled?{text:o("You resigned"),time:t}:n?.status==="forfeited"&&!e.annulled?{text:o("You forfeited on time"),time:t}:e.status!=="running"?{text:fn(e),time:t}:n?sp(e,n):{text:o("In play"),time:t}}function op(e){if(We(e))return{text:o("You are invited"),time:Tt(e.created_at),needsMe:!0};let t=Ze(e);return{text:t?w("{count} seat free","{count} seats free",t):o("Waiting for {names}",{names:ot(uo(e))}),time:o("Clock: {time}",{time:ie(e.clock.bank_seconds)})}}function sp(e,t){let n=e.waiting_on.filter(a=>a!==t.seat),s=ap(e,Os(e)?t:e.seats[n[0]]),r=rp(e,t);return r?{text:r,time:s,needsMe:!0}:n.length?{text:o("Waiting for {names}",{names:Ht(e,n)}),time:s}:{text:e.waiting_on.length?o("Your time ran out"):o("Being scored"),time:s}}function rp(e,t){return e.take_back&&!e.take_back.agreed.includes(t.seat)?o("Allow a take-back?"):Os(e)?o("Your turn"):!t.wants_to_cancel&&e.seats.some(s=>s.wants_to_cancel)?o("Agree to cancel?"):null}function ap(e,t){return t&&pn(t)?t.account_id===k()?.id?o("You are on vacation"):o("On vacation"):t?.deadline?to(t.deadline):Tt(e.updated_at)}var ue=(e,t,n)=>H(e,s=>ip(s,t),n);function ip(e,t){let{text:n,time:s,needsMe:r}=En(e);return l`
    <a class="row game-row" href="/games/${e.id}">
      ${Kt(e.title,"thumbnail")}
      <span class="lines">
        ${tt(l`${re(t,e.title)}
          ${e.ladder_id?l`<span class="pill">${o("Ladder")}</span>`:d}`,cp(e))}
        <span class="standing">
          ${r?l`<span class="pill bright">${n}</span>`:l`<span>${n}</span>`}
          <small>${s}</small>
        </span>
      </span>
    </a>
  `}function cp(e){let t=Ko(e);return t?e.seats.some(s=>s.account_id&&s.account_id===k()?.id)?o("with {names}",{names:t}):t:e.status==="open"?o("Nobody else yet"):o("Nobody else")}async function Tl({signal:e}){let[t,n]=await Promise.all([G(),k()?lp(e):null]);return n?.current.length||n?.past.items.length?{title:o("My games"),view:()=>up(t,n)}:{title:o("Play"),view:()=>mp(t)}}async function lp(e){await z.whenKnown(),z.whenAnyComes(U,e);let[t,n]=await Promise.all([C("GET /v1/games",{stage:"current"}),vt("GET /v1/games",{stage:"past",limit:5})]),s=({seats:c,you:m})=>c[m??-1].deadline??"9",r=t.filter(Os);r.sort((c,m)=>s(c).localeCompare(s(m)));let a=t.filter(c=>En(c).needsMe),i=t.filter(({status:c})=>c==="running");return{myTurn:r,current:[...new Set([...r,...a,...i,...t])],past:n}}function mp(e){let t=Z("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>l`<a href="/sign-in">${n}</a>`});return l`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${jr(e,{isNewcomer:!0})}
    ${k()?d:l`<p class="centred faint">${t}</p>`}
  `}var up=(e,{myTurn:t,current:n,past:s})=>l`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${E("plus")}${o("New game")}</a
    >
  </header>
  ${t.length?dp(t):d}
  ${ue(n,e,o("You have no game on. Start one below."))}
  ${k()?.guest?l`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${mt("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:d}
  ${s.items.length?l`<h2>${o("Past games")}</h2>
          ${ue(s.items,e,"")}${xt(s)}`:d}
  <h2>${o("Start a game")}</h2>
  ${jr(e,{isNewcomer:!1})}
`,dp=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${w("Take your turn","Take your turns",e.length)}</b>
      <span>${w("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${E("chevron-right")}
  </a>
`;var Al={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")};function Sl(e,t){let n=[...new Set(e.map(({type:i})=>i))],s=t.seats[t.you??-1],r=t.status==="running"&&s?.status==="playing",a=w("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(s?.time_outs??0));return n.flatMap(i=>[Al[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}function Ol({type:e},t){let n=t?.you?.status,s=n==="active"||n==="paused";if(n==="invited")return o("You are invited to this ladder");switch(e){case"ladder_invited":return s?o("You have joined this ladder"):o("An invitation is closed");case"ladder_removed":return s?o("You are back in this ladder"):o("You were removed from this ladder");case"membership_paused":return n==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"ladder_closed":return o("This ladder was closed");case"ladder_handed_over":return o("This ladder was handed to you");case"season_closed":return o("A season has closed");default:return o("There is news")}}var ua={challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:Al.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};var pp=40,El=100,Il=0;async function Ml({signal:e,isReload:t}){if(!k())return ft(401);await z.whenKnown(),z.whenAnyComes(U,e);let[n,s,r]=await Promise.all([g("GET /v1/me/overview",{}),G(),C("GET /v1/ladders",{mine:!0})]),a=Number(n.last_notification_id);t||(Il=a-n.unread_notifications);let i=String(Math.max(0,a-Fn)),{items:c}=await g("GET /v1/me/notifications",{after:i,limit:Fn}),m=hp(c),u=await fp(m);!e.aborted&&c.some(({read:h})=>!h)&&z.markRead(m[0].latest.id);function p(h){let[f,$]=[u.get(h.game_id??""),h.ladder_name];if(f){let{text:A,needsMe:T}=En(f);return{heading:A,subject:gp(f,s,$),page:qt(h),needsMe:T}}if(h.game_id)return{heading:o("You gave up your seat"),subject:o("A private table")};if(h.type==="server_restored")return{heading:o("The server was restored"),subject:o("Recent turns may be lost")};let y=r.find(({id:A})=>A===h.ladder_id),v=y||h.type!=="ladder_closed"?qt(h):void 0;return{heading:Ol(h,y),subject:$??"",page:v}}return{title:o("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${H(m,h=>yp(h,p(h.latest),u.get(h.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function hp(e){let t=new Map;for(let n of e.toReversed()){let s=qt(n),r=t.get(s)??{id:s,latest:n,fresh:[]};Number(n.id)>Il&&r.fresh.unshift(n),t.set(s,r)}return[...t.values()].filter(({fresh:n},s)=>n.length||s<pp)}async function fp(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;t.length;){let r=t.splice(0,El).join();n.push(g("GET /v1/games",{ids:r,limit:El}))}let s=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function gp(e,t,n){let[s,r]=[re(t,e.title),Ko(e)];return n?o("{title} with {names}, in {ladder}",{title:s,names:r,ladder:n}):r?o("{title} with {names}",{title:s,names:r}):s}function yp({latest:e,fresh:t},{heading:n,subject:s,page:r,needsMe:a},i){let c=i?Sl(t.length?t:[e],i):"",m=l`
    <span class="lines">
      <b class=${a?"call":d}>${n}</b>
      <small>${s}</small>
      ${c?l`<small class="told">${c}</small>`:d}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${o("New")}</span>`:d}
      <small>${Tt(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${m}</a>`:l`<div class="row">${m}</div>`}var da=e=>e.holds.map(t=>l`<p class="note"><span>${wp(t,e)}</span></p>`);function wp({reason:e,until:t},{season:n,table_size:s,member_count:r,you:a}){let i={when:t?un(t):"",number:n?.number??0};switch(e){case"ladder_paused":return o("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return o("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return o("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",s-r);case"you_are_paused":return o("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return Z("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>l`<a href="/settings/vacation">${c}</a>`});case"resting":return o("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return o("No new game starts for now.")}}var po=50,Se=({rating:e,provisional:t})=>l`${e}${t?l`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> ${o("provisional")}</span>`:d}`,Es=(e,t)=>[re(t,e.title),e.format==="rated"?o("rated, tables of {size}",{size:e.table_size}):o("by challenge"),w("{count} member","{count} members",e.member_count).replace(" "," "),e.archived_at?o("archived"):e.paused&&o("paused")].filter(Boolean).join(" · "),In=e=>["active","paused"].includes(e?.status??""),Zt=e=>e.organiser_id===k()?.id,Is=e=>Zt(e)||k()?.admin;var Nl=(e,t)=>l`
  <section class="card" aria-label=${o("Your membership")}>
    ${e.you&&In(e.you)?bp(e,e.you,t):[$p(e),da(e)]}
  </section>
`;function $p(e){let{id:t,you:n,access:s}=e,r=n?.status==="invited",a=s==="open"&&n?.status!=="removed";if(!r&&!a&&!Zt(e))return vp(e);let i={ladder_id:t},c=()=>g("POST /v1/ladders/{ladder_id}/join",i,{}),m=()=>g("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return k()?.guest??!0?l`
      <p>${o("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${mt("/sign-up")}>${o("Sign up to join")}</a>
        <a class="button" href=${mt("/sign-in")}>${o("Sign in")}</a>
      </div>
    `:l`
    <p>${r?o("You are invited to this ladder."):o("You are not in this ladder.")}</p>
    <div class="actions">
      ${rt(o("Join the ladder"),c,{kind:"primary"})}
      ${r?rt(o("Decline"),m):d}
    </div>
  `}function vp({organiser_username:e,you:t}){let n=k(),s=e?l`<a href=${Vt(e)}><bdi>${e}</bdi></a>`:o("the organiser");if(n&&!n.guest){let r=l`<b><bdi>${n.username}</bdi></b>`;return l`<p>
      ${t?.status==="removed"?o("The organiser has removed you from this ladder."):d}
      ${Z("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:r})}
    </p>`}return l`
    <p>
      ${Z("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${mt("/sign-up")}>${o("Sign up")}</a>
      <a class="button" href=${mt("/sign-in")}>${o("Sign in")}</a>
    </div>
  `}function bp(e,t,n){let{id:s,format:r,holds:a}=e,i={ladder_id:s,if_status:t.status},c=f=>g("POST /v1/ladders/{ladder_id}/join",i,f),m=t.status==="paused",u=K(o("Games at once"),"max_games",{type:"number",value:t.max_games,min:1,max:po}),p=D(f=>c({max_games:f.number("max_games")})),h=l`<b>${t.rating}</b>`;return l`
    <p>
      ${t.provisional?Z("Your rating is {rating}, a guess until you have played ten games.",{rating:h}):Z("Your rating is {rating}.",{rating:h})}
      ${a.length?d:kp(r,n)}
    </p>
    ${da(e)}
    ${r==="rated"&&!m?B(u,o("Set"),p,{kind:"inline",button:""}):d}
    <div class="actions">
      ${m?rt(o("Come back"),()=>c({}),{kind:"primary"}):_p(e)}
      ${xp(e)}
    </div>
  `}function kp(e,t){return e==="rated"?o("You get a game as soon as there is a new opponent, which can take until another game ends."):t?o("You are in first place, so the challenges come to you."):o("Challenge a member above you to climb.")}function _p({id:e,format:t}){let n=D(()=>g("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:o("Pause, and give up a place?"),text:o("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:o("Pause")};return b(o("Pause"),t==="rated"?n:()=>Y(s,n))}function xp(e){let t=D(()=>g("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),n=[o("Your running games go on, and your rating is kept."),e.format!=="rated"&&o("If you return, you start last."),e.access!=="open"&&!Zt(e)&&o("You will need a new invitation to return.")],s={title:o("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:o("Leave")};return b(o("Leave"),()=>Y(s,t),{kind:"quiet"})}var Tp=2e3,pa=({holds:e})=>e.some(({reason:t})=>t==="season_closing");function Ms(e,t){pa(e)&&setTimeout(()=>t.aborted||U(),Tp)}var ha=({number:e})=>o("Season {number}",{number:e}),Ap=({min_games:e})=>e?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):o("Every member gets a final place.");function fa(e,t){let{number:n,status:s,started_at:r,closes_at:a}=t,i=s==="closed"?o("It ran from {start} to {end}.",{start:F(r),end:F(a)}):pa(e)?o("Season {number} is closing.",{number:n}):o("Season {number} closes on {when}.",{number:n,when:un(a)});return l`<p class="faint">${i} ${Ap(t)}</p>`}function ga(e,{number:t}){let n={ladder_id:e.id,season:t},s=()=>kn(Dt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${t}.csv`),r=o("Final table of season {number} (CSV)",{number:t});return Zt(e)?b(o("CSV"),s,{kind:"small",icon:"download",label:r}):d}function Pl({id:e},t,n){let s=r=>l`<a
      href="/ladders/${e}${r?`?season=${r.number}`:""}"
      aria-current=${r===n?"page":d}
      >${r?ha(r):o("Now")}</a
    >`;return t.length?l`<nav class="tabs" aria-label=${o("Seasons")}>${[void 0,...t].map(s)}</nav>`:d}function Cl(e,t){let{season:n}=e,s=t.filter(({status:a})=>a==="closed"),r=a=>l`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${a.number}">
        ${tt(o("Season {number}: final table",{number:a.number}),o("Closed on {date}",{date:F(a.closes_at)}))}
      </a>
      ${ga(e,a)}
    </div>
  `;return!n&&!s.length?d:l`
    <section class="card" aria-label=${o("Seasons")}>
      <h2>${o("Seasons")}</h2>
      ${n?fa(e,n):l`<p class="faint">${o("No season is running.")}</p>`}
      ${n&&!pa(e)?l`<div class="actions">${Sp(e,n)}</div>`:d}
      ${s.length?H(s,r,""):d}
    </section>
  `}function Sp({id:e,seasons:t},{number:n}){let s={title:o("Close season {number} now?",{number:n}),text:[o("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),t?o("The next season begins at once, with the same ratings and places."):o("No other season follows.")].join(" "),yes:o("Close the season")},r=()=>g("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:n});return b(o("Close the season"),()=>Y(s,D(r)))}var Op={resigned:o("resigned"),forfeited:o("forfeited")},Ns=(e,t)=>H(e,n=>l`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,r)=>s.rank-r.rank).map(s=>Ip(s,n))}
          <small>${[Tt(n.finished_at),Ep(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?d:t?.(n)}
      </div>
    `,o("No game has finished yet."));function Ep({annulled:e,annulled_reason:t,reason:n}){return e?o("Annulled: {reason}",{reason:t??""}):n==="cancelled"?o("Cancelled, so only leaving counts"):""}function Ip({rank:e,username:t,status:n,rating_before:s,rating_after:r},{annulled:a,reason:i}){let c=r===null||s===null?null:r-s;return l`<span>
    ${a||i==="cancelled"?"":ve(e)}
    <b><bdi>${t}</bdi></b> ${Op[n]}
    ${c===null?d:ya(c)}
  </span>`}var ya=e=>l`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var Mp={already_playing:o("playing you"),rematch_too_soon:o("played you lately"),too_many_incoming:o("busy defending"),too_many_outgoing:o("finish a challenge first")};function Ps(e,t,n=s=>Pp(e,s)){if(!t.length)return l`<p class="empty">${o("Nobody has joined yet.")}</p>`;let s=r=>l`
    <tr class=${r.account_id===k()?.id?"mine":d}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${So(e.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${Np(r)}</small>
          </span>
          ${n(r)}
        </span>
      </th>
      <td class="number"><b>${Se(r)}</b></td>
      <td class="number">${r.season_wins??r.wins}/${r.season_games??r.games}</td>
    </tr>
  `;return l`
    <table class="card standings" aria-label=${o("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${o("Place")}</span></th>
          <th>${o("Player")}</th>
          <th class="number">${o("Rating")}</th>
          <th class="number">${t[0].season_games===null?o("Won"):o("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${it(t,r=>r.account_id,s)}
      </tbody>
    </table>
    ${t.some(r=>r.provisional)?l`<small>${o("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:d}
  `}function Np(e){return"status"in e?[e.account_id===k()?.id&&o("you"),e.bot_account&&o("a program"),e.status==="paused"&&o("paused"),e.away_until&&o("away until {date}",{date:F(e.away_until)}),Mp[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?o("too few games"):""}function Pp({id:e,clock:t,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return d;let{username:r}=s,a=async()=>{let u=await g("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:r});await V(`/games/${u.id}`)},c=s.away_until&&n&&t.bank_seconds>=L?o("They are on vacation, so their clock stands still until they are back."):"",m={title:o("Challenge {username}?",{username:r}),text:[o("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Jt(t)}),c].join(" "),yes:o("Challenge"),kind:"primary"};return b(o("Challenge"),()=>Y(m,a),{kind:"small primary",label:o("Challenge {username}",{username:r})})}async function Rl({params:e,query:t,signal:n}){let s={ladder_id:e.id},r=Number(t.get("season")),a=await g("GET /v1/ladders/{ladder_id}",s),i=In(a.you)&&!t.has("top")?a.you?.username:void 0,[c,m,u,p,h,f]=await Promise.all([G(),r?vt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:r}):vt("GET /v1/ladders/{ladder_id}/standings",{...s,around:i}),vt("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),vt("GET /v1/games",{...s,status:"running",limit:6}),a.you?C("GET /v1/games",{...s,status:"running",mine:!0}):[],C("GET /v1/ladders/{ladder_id}/seasons",s)]);z.whenAnyComes(U,n),Pt(n),Ms(a,n);let $=`/ladders/${a.id}`,y=f.filter(({status:N})=>N==="closed"),v=y.find(({number:N})=>N===r),A=v??a.season,T=()=>p.items.filter(({you:N})=>N===null),P=!r&&m.items.some(({position:N,account_id:et})=>N===1&&et===k()?.id),x=(m.items[0]?.position??1)>1;return{title:a.name,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${Es(a,c)}</p>
        </div>
        ${Is(a)?l`<a class="button" href="${$}/organise"
                >${E("settings")}${o("Organise")}</a
              >`:d}
      </header>
      ${a.description?l`<p class="said" dir="auto" .textContent=${a.description}></p>`:d}
      <div class="columns">
        <div class="stack">
          ${v?d:Cp(a,P,h,c)}
          ${Pl(a,y,v)}
          <div class="heading">
            <h2>
              ${r?o("Season {number}: final table",{number:r}):o("Standings")}
            </h2>
            ${v?ga(a,v):d}
          </div>
          ${A?fa(a,A):d}
          ${x&&!r?l`<a href="${$}?top">${o("Show from the top")}</a>`:d}
          ${Ps(a,m.items)} ${xt(m)}
        </div>
        <div class="stack">
          ${T().length?l`<h2>${o("In play")}</h2>
                  ${ue(T(),c,"")}${xt(p)}`:d}
          <h2>${o("Results")}</h2>
          ${Ns(u.items)} ${xt(u)}
          <details class="card">
            <summary>${o("How this ladder works")}</summary>
            ${Rp(a,c)}
          </details>
        </div>
      </div>
    `}}var Cp=(e,t,n,s)=>l`
  ${e.archived_at?l`<p class="note">${o("This ladder was archived on {date}. No more games start.",{date:F(e.archived_at)})}</p>`:Nl(e,t)}
  ${n.length?l`<h2>${o("My games")}</h2>
          ${ue(n,s,"")}`:d}
`;function Rp(e,t){let{season:n,organiser_username:s}=e,r=t.find(({key:a})=>a===e.title);return l`
    <p>
      ${e.format==="rated"?o("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${o("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${_s([...s?[[o("Organiser"),l`<a href=${Vt(s)}><bdi>${s}</bdi></a>`]]:[],...n?[[ha(n),o("Closes on {date}",{date:F(n.closes_at)})]]:[],[o("Clock"),Jt(e.clock)],[o("Vacation stops clocks"),e.allow_vacation?o("Yes"):o("No")],[o("Take-backs"),e.allow_take_backs?o("If the others agree"):o("No")],...r?qo(r,e.options):[]])}
  `}var Ll=100,Lp=250,Cs="",Bl=0;async function Dl({query:e,isReload:t}){let n=(e.get("search")??"").slice(0,Ll);t||(Cs=n);let s={order:"active",search:n||void 0},[r,a,i]=await Promise.all([G(),vt("GET /v1/ladders",s),k()?C("GET /v1/ladders",{...s,mine:!0}):[]]),c=p=>l`
    <a class="row" href="/ladders/${p.id}">
      ${Kt(p.title,"thumbnail")}
      ${tt(l`<bdi>${p.name}</bdi>`,`${Es(p,r)} · ${Dp(p)}`)}
      ${Yp(p)}
    </a>
  `,m=()=>a.items.filter(({id:p})=>!i.some(h=>h.id===p)),u=!!n&&!i.length&&!a.items.length;return{title:o("Ladders"),view:()=>l`
      <header class="heading">
        <h1>${o("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${E("plus")}${o("New ladder")}</a>
      </header>
      <p class="faint">${o("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${o("Search by name")}
          placeholder=${o("Search by name")}
          maxlength=${Ll}
          .value=${Le(Cs)}
          @input=${Bp}
        />
        <div role="status">
          ${u?l`<p class="empty">${o("No ladder has “{search}” in its name.",{search:n})}</p>`:d}
        </div>
      </div>
      ${i.length?l`<h2>${o("Mine")}</h2>
              ${H(i,c,"")}`:d}
      ${i.length&&m().length?l`<h2>${o("Others")}</h2>`:d}
      ${m().length?H(m(),c,""):d} ${xt(a)}
    `}}function Bp({target:e}){Cs=e.value,clearTimeout(Bl),Bl=setTimeout(()=>{if(!e.isConnected)return;let t=Cs.trim();history.replaceState(history.state,"",t?`?${new URLSearchParams({search:t})}`:location.pathname),U()},Lp)}function Dp({last_game_on:e}){if(!e)return o("no games yet");let t=Math.floor(-be(e)/L);return t<2?o("new games lately"):w("no new game for {count} day","no new game for {count} days",t)}function Yp(e){let{you:t}=e;return t?.status==="invited"?l`<span class="pill bright">${o("Invited")}</span>`:t&&In(t)?l`<b>${Se(t)}</b>`:Zt(e)?l`<span class="pill">${o("Organiser")}</span>`:d}var Hp=1e3,_t={width:420,height:220,left:40,right:12,top:12,bottom:26},jp=60,Wp=50;async function Yl({params:{id:e,username:t}}){let[n,s]=await Promise.all([g("GET /v1/ladders/{ladder_id}",{ladder_id:e}),C("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:t},1e3)]),r=[Hp,...s.map(c=>c.rating)],a=s.map((c,m)=>({...c,change:c.rating-r[m]})),i=c=>l`
    <a class="row" href="/games/${c.game_id}">
      ${tt(o("{place} place",{place:ve(c.rank)}),F(c.at))}
      ${ya(c.change)}<b>${Se(c)}</b>
    </a>
  `;return{title:o("{username} in {ladder}",{username:t,ladder:n.name}),view:()=>l`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${t}</bdi></h1>
            <p class="faint">
              ${Z("in {ladder}",{ladder:l`<a href="/ladders/${e}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Vt(t)}>${o("Profile")}</a>
        </header>
        ${s.length?l`<div class="card">${Gp(r)}</div>`:d}
        ${H(a.slice(-Wp).toReversed(),i,o("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Gp(e){let t=e.length-1,[n,s]=[Math.min(...e),Math.max(...e)],r=[10,25,50,100,250].find(y=>s-n<=4*y)??500,[a,i]=[Math.floor(n/r)*r,(Math.floor(s/r)+1)*r],[c,m]=[_t.height-_t.bottom,_t.width-_t.right],u=y=>_t.left+y/t*(m-_t.left),p=y=>c-(y-a)/(i-a)*(c-_t.top),h=Array.from({length:(i-a)/r+1},(y,v)=>a+v*r),f=e.map((y,v)=>`${u(v)},${p(y)}`).join(" "),$=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",t,{first:String(e[0]),last:String(e[t]),best:String(s)});return l`
    <svg
      class="chart"
      viewBox="0 0 ${_t.width} ${_t.height}"
      role="img"
      aria-label=${$}
    >
      ${h.map(y=>O`
          <path class="level" d="M${_t.left} ${p(y)}H${m}" />
          <text x=${_t.left-6} y=${p(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${_t.left},${c} ${f} ${m},${c}" />
      <polyline points=${f} />
      ${t>jp?null:e.map((y,v)=>O`<circle cx=${u(v)} cy=${p(y)} r="3.5" />`)}
      <text x=${_t.left} y=${_t.height-6}>${o("Joined")}</text>
      <text x=${m} y=${_t.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",t)}
      </text>
    </svg>
  `}var Hl=[[5*bt,30],[20*bt,bt],[L,12*dt],[3*L,L],[7*L,3*L]].map(([e,t])=>({bank_seconds:e,increment_seconds:t,max_seconds:e})),Up={standard:o("Standard"),published:o("Published")},Fp=o("Each player's time, which runs only on their turn. If it runs out, a bot plays that turn, and the third time-out forfeits the game."),Mn=class e{preset="standard";constructor(t,n){this.titles=t,this.title=t.find(s=>s.key===n)??t[0]}titleField(){let t=s=>{Object.assign(this,new e(this.titles,s)),S()},n=this.titles.map(({key:s,name:r})=>st(s,r));return yt(o("Game"),"title",n,{value:this.title.key,onChange:t})}optionFields(t){let{title:n,preset:s}=this,r=m=>{this.preset=m,S()},a=Object.keys(n[t]).map(m=>st(m,Up[m]??m)),i=o("Standard is Trunkline's own. Published is as in the board game's rule book."),c=yt(o("Rules"),"preset",a,{value:s,onChange:r,hint:i});return lt(n,wa(n,n[t][s],c))}};function wa(e,t,n){let[s,...r]=e.options.map(a=>qp(e,a,t[a.key]));return l`
    <div class="pair">${s}${n}</div>
    <details>
      <summary>${o("Fine-tune the rules")}</summary>
      <div class="stack">${lt(JSON.stringify(t),r)}</div>
    </details>
  `}function qp(e,t,n){let[s,r]=[`options.${t.key}`,t.key==="map"?"":t.description];if(t.type==="boolean")return pt(t.label,s,{on:n,hint:r});if(t.choices){let i=t.choices.map(c=>st(c,Hr(e,t,c)));return yt(t.label,s,i,{value:n,hint:r})}let a={min:t.minimum,max:t.maximum,optional:t.nullable};return K(t.label,s,{type:"number",value:n,hint:r,...a})}function Nn(e,t){let n=({key:s,type:r,choices:a})=>{let i=`options.${s}`;return r==="boolean"?t.isOn(i):a?a.find(c=>String(c)===t.text(i)):t.text(i)?t.number(i):null};return Object.fromEntries(e.options.map(s=>[s.key,n(s)]))}function Rs(e=Hl[3],t=Fp){let n=new Map([...Hl,e].map(s=>[JSON.stringify(s),Jt(s)]));return yt(o("Clock"),"clock",[...n],{value:JSON.stringify(e),hint:t})}var Ls=e=>JSON.parse(e.text("clock")),st=(e,t)=>[e,t];var Vp=250,Kp=16,Bs=new Set;async function Ds(e){let t=await C("GET /v1/me/channels",{}),n=async s=>({...s,latest:(await jl(s,1))[0]});return Promise.all(t.filter(({ladder_id:s})=>s===e).map(n))}var jl=async({id:e},t)=>(await g("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:e,limit:t})).items;function ho(e,t=!1){let n=!Bs.has(e.id)&&!!Wl(e),s=Jp(e,t);return l`<span role="status" class=${n?"lost":d}>${s}</span>`}var Wl=({latest:e,last_error:t})=>e?e.error:t;function Jp(e,t){let{id:n,kind:s,latest:r}=e,a=Wl(e);if(Bs.has(n))return o("Sending a test…");if(!r)return a?o("The last message failed. {why}",{why:a}):"";let i={when:Tt(r.at),why:a??""},c=r.type==="test";return a?c?o("A test failed {when}. {why}",i):o("The last message failed {when}. {why}",i):t?o("The last mail was kept for the host {when}, and not sent.",i):c?s==="email"?o("The mail server took a test {when}. Look for it in your mailbox.",i):s==="webhook"?o("A test arrived {when}.",i):o("The push service took a test {when}. If none showed, check this device's settings.",i):o("The last message was sent {when}.",i)}function Ys(e,t=""){let n=D(async()=>{let{message_id:r}=await g("POST /v1/me/channels/{channel_id}/test",{channel_id:e.id});await Zp(e,r)||W(o("The server has yet to send the test. Its outcome will show beside the Test button."))}),s=()=>(Bs.add(e.id),n().finally(()=>Bs.delete(e.id)));return b(o("Test"),s,{kind:t})}async function Zp(e,t){for(let n=1;n<=Kp;n++)if(await ut(n*Vp),(await jl(e,10)).some(({message_id:s})=>s===t))return!0;return!1}function Hs(e,t){let n=e.filter(({kind:r})=>r==="webhook"),s=D(async r=>{let a=r.text("url");await zp(a,t);let i=await g("POST /v1/me/channels",{},{kind:"webhook",url:a,ladder_id:t??void 0});r.clear(),i.format==="standard"&&i.secret&&os(o("The webhook's signing secret"),i.secret)});return l`
    ${n.length?H(n,Xp,""):d}
    ${B(K(o("Webhook address"),"url",{type:"url"}),o("Add"),s,{kind:"inline",button:""})}
  `}async function zp(e,t){let n=a=>Gl(a)?.href.split("#")[0]??a,s=(await C("GET /v1/me/channels",{})).some(a=>a.ladder_id===t&&!a.token_id&&n(a.url??"")===n(e)),r=o("That webhook is here already. For a new secret, remove it and add it again.");if(s)throw new R({status:409,detail:r})}function Xp(e){let t={channel_id:e.id},n=Gl(e.url??"")?.host??e.url?.split("/")[2]??"",s=()=>g("PATCH /v1/me/channels/{channel_id}",t,{active:!0}),r=D(()=>g("DELETE /v1/me/channels/{channel_id}",t)),a={title:o("Remove this webhook?"),text:o("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:n}),yes:o("Remove")};return l`
    <div class="row wrapping">
      ${tt(n,l`${e.active?o("On."):o("Off.")} ${ho(e)}`)}
      <div class="actions">
        ${e.active?Ys(e,"small"):rt(o("Turn on"),s,{kind:"small"})}
        ${b(o("Remove"),()=>Y(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var Gl=e=>URL.canParse(e)?new URL(e):null;var Qp=o("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),fo=e=>[K(o("Name"),"name",{value:e?.name}),Oc(o("Description (optional)"),"description",e?.description??"")],go=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),Ws=e=>l`
  ${Rs(e?.clock,Qp)} ${th(e)}
  ${pt(o("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${pt(o("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:o("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${pt(o("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:o("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${pt(o("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?o("Unticking this removes those that have joined."):""})}
`,Gs=e=>({clock:Ls(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function th(e){let{season:t,seasons:n}=e??{},s=t?o("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:t.number,date:F(t.closes_at)}):o("Leave it empty for no seasons. No game starts in a season's last sixth.");return[vn(o("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[L,dt],min:bt,max:1100*L,optional:!0,hint:s}),js(o("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function Us(e){let t=e.seconds("seasons.length_seconds");return t?{length_seconds:t,min_games:e.number("seasons.min_games")}:null}function Ul(e){return e.format==="rated"?vn(o("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[bt,1,dt,L],min:0,max:30*L,hint:o("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}):[js(o("Members above that can be challenged"),"reach",e.reach,1,100),js(o("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,po),js(o("Games at once as the defender"),"max_incoming",e.max_incoming,1,po),vn(o("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[L,dt],min:0,max:90*L})]}var Fl=(e,{format:t})=>t==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},js=(e,t,n,s,r)=>K(e,t,{type:"number",value:n,min:s,max:r});var eh=["options","clock","allow_vacation","allow_take_backs"];function qs(e,t){if(e.archived_at){let s=r=>ql(e,Fs(go(r),e));return B(fo(e),o("Save settings"),s)}let n=l`
    ${fo(e)} ${wa(t,e.options)} ${Ws(e)}
    ${Ul(e)}
    ${pt(o("Paused"),"paused",{on:e.paused,hint:o("No new games. Running ones go on.")})}
  `;return B(n,o("Save settings"),async s=>{let r=Fs(Nn(t,s),e.options),a={...go(s),...Gs(s),...Fl(s,e),paused:s.isOn("paused")};await ql(e,{...Fs(a,e),...!$a(r)&&{options:r},...await nh(Us(s),e)})})}var Fs=(e,t)=>Object.fromEntries(Object.entries(e).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(t[n]))),$a=e=>Object.keys(e).length===0;async function nh(e,{id:t,seasons:n}){if(!e)return n?{seasons:null}:{};let s=Fs(e,n??{});if($a(s))return{};let r=await g("GET /v1/ladders/{ladder_id}",{ladder_id:t}),a={...e,...r.seasons,...s};return{seasons:"length_seconds"in s?{...a,quiet_seconds:void 0}:a}}async function ql(e,t){if($a(t))W(o("You changed nothing, so nothing was saved."));else{let n=await g("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},t),s=[o("Saved."),eh.some(r=>r in t)&&o("Running games keep their rules."),"seasons"in t&&oh(e,n)];W(s.filter(Boolean).join(" "))}await U()}function oh(e,{season:t,seasons:n}){if(!t)return"";let{number:s}=t;return e.season?n?o("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):o("Season {number} runs to its close, and no other follows it.",{number:s}):o("Season {number} has begun.",{number:s})}var Vl=(e,t)=>({title:o("Organising {name}",{name:e.name}),view:()=>l`
    <div class="narrow stack">
      ${va(e)}
      <p class="note">
        ${o("You are here as an admin, and what you change goes in the audit log.")}
      </p>
      <section class="card">
        <h2>${o("Settings")}</h2>
        ${qs(e,t)}
      </section>
      ${e.organiser_id?l`<div class="actions">${ba(e)}</div>`:d}
    </div>
  `}),va=({id:e,name:t})=>l`
  <header>
    <h1>${o("Organise")}</h1>
    <p>
      <a href="/ladders/${e}"><bdi>${t}</bdi></a>
    </p>
  </header>
`;function ba({id:e,archived_at:t}){let n={ladder_id:e},s={title:o("Hand the ladder over?"),text:o("The member becomes its only organiser, and its webhooks are deleted."),yes:o("Hand over"),fields:K(o("To this member"),"username")},r=async c=>{await g("POST /v1/ladders/{ladder_id}/organiser",n,{username:c.text("username")}),await V(`/ladders/${e}`)},a={title:o("Delete this ladder?"),text:o("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:o("Delete")},i=async()=>{await g("DELETE /v1/ladders/{ladder_id}",n),await V("/ladders")};return[b(o("Hand over"),()=>Y(s,r)),t?d:b(o("Delete the ladder"),()=>Y(a,i))]}async function Kl({params:e,signal:t}){let n={ladder_id:e.id},s=await g("GET /v1/ladders/{ladder_id}",n);if(!k())return ft(401);if(!Is(s))return ft(403,o("Only its organiser can do that."));let r=(await G()).find(({key:p})=>p===s.title);if(Pt(t),!Zt(s))return Vl(s,r);let[a,i,c,m,u]=await Promise.all([vt("GET /v1/ladders/{ladder_id}/standings",n),C("GET /v1/ladders/{ladder_id}/invitations",n),vt("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),Ds(s.id),C("GET /v1/ladders/{ladder_id}/seasons",n)]);return Ms(s,t),{title:o("Organising {name}",{name:s.name}),view:()=>l`
      ${va(s)}
      <div class="columns">
        <div class="stack">
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Bring players in")}</h2>
            ${sh(n,r,i,s.access)}
          </section>
          ${Cl(s,u)}
          <h2>${o("Members")}</h2>
          ${Ps(s,a.items,p=>rh(n,p))}
          ${xt(a)}
          <h2>${o("Results")}</h2>
          ${Ns(c.items,p=>ah(n,p))}
          ${xt(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Set a game")}</h2>
            ${ih(n,s)}
          </section>
          <section class="card">
            <h2>${o("Post to a chat")}</h2>
            <p class="faint">
              ${o("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Hs(m,s.id)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${o("Settings")}</h2>
            ${qs(s,r)}
          </section>
          <section class="card">
            <h2>${o("Records and handover")}</h2>
            ${ch(n,s)}
          </section>
        </div>
      </div>
    `}}function sh(e,t,n,s){let r=D(async u=>{await g("POST /v1/ladders/{ladder_id}/invitations",e,{username:u.text("username")}),u.clear()}),a=D(u=>g("POST /v1/ladders/{ladder_id}/bots",e,{level:u.text("level")})),i=t.bot_levels.map(u=>st(u,dn(u))),c=({username:u})=>l`
    <div class="row">
      ${tt(l`<bdi>${u}</bdi>`,o("Invited"))}
      ${rt(o("Withdraw"),()=>Jl(e,u,"invited"),{kind:"small",label:o("Withdraw the invitation of {username}",{username:u})})}
    </div>
  `,m={kind:"inline",button:""};return l`
    ${bn(o("The ladder's link"),`${location.origin}/ladders/${e.ladder_id}`)}
    ${s==="open"?d:l`<small>${o("The link shows the ladder, but lets nobody in. Invite each player by username.")}</small>`}
    ${B(K(o("Invite a player"),"username"),o("Invite"),r,m)}
    ${n.length?H(n,c,""):d}
    ${B(yt(o("A house bot, for when nobody else waits"),"level",i,{value:"normal"}),o("Add bot"),a,m)}
  `}var Jl=(e,t,n)=>g("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:t,if_status:n});function rh(e,{username:t}){let n=o("Their running games go on. Only an invitation lets them back."),s=()=>Y({title:o("Remove {username}?",{username:t}),text:n,yes:o("Remove")},D(()=>Jl(e,t)));return b(o("Remove"),s,{kind:"small quiet",label:o("Remove {username}",{username:t})})}function ah(e,{game_id:t}){let n={title:o("Annul this result?"),text:o("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:o("Annul"),fields:K(o("Reason, which everyone sees"),"reason")},s=r=>g("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:t},{reason:r.text("reason")});return b(o("Annul"),()=>Y(n,D(s)),{kind:"small quiet"})}function ih(e,{table_size:t}){let n=Array.from({length:t},(a,i)=>`usernames.${i}`),s=async a=>{let i=await g("POST /v1/ladders/{ladder_id}/games",e,{usernames:n.map(a.text)});await V(`/games/${i.id}`)},r=n.map((a,i)=>K(o("Player {number}",{number:i+1}),a));return B(l`<div class="pair">${r}</div>`,o("Start the game"),s,{button:""})}function ch(e,t){let n=(s,r)=>b(s,()=>kn(Dt(`GET /v1/ladders/{ladder_id}/${r}.csv`,e),`${r}.csv`),{icon:"download"});return l`
    <div class="actions">
      ${n(o("Standings (CSV)"),"standings")} ${n(o("Results (CSV)"),"results")}
      ${ba(t)}
    </div>
  `}var lh=[st("rated",o("Rated: the server pairs the members")),st("challenge",o("Challenge: members pick whom to play"))];async function Zl(){let e=new Mn(await G(),null),t="rated",n=i=>{t=i,S()},s=()=>Array.from({length:e.title.max_players-1},(i,c)=>st(c+2,w("{count} player","{count} players",c+2))),r=()=>l`
    ${fo()} ${e.titleField()}
    ${yt(o("Format"),"format",lh,{value:t,onChange:n})}
    ${t==="rated"?yt(o("Table size"),"table_size",s()):d}
    ${e.optionFields("ladder_presets")} ${Ws()}
  `,a=async i=>{let c={...go(i),...Gs(i),options:Nn(e.title,i),seasons:Us(i),title:e.title.key,format:t,table_size:i.number("table_size")||2},{id:m}=await g("POST /v1/ladders",{},c);await V(`/ladders/${m}`)};return{title:o("New ladder"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New ladder")}</h1>
        ${k()?.guest??!0?l`<p class="note">
                <span>${o("An organiser needs an account.")}</span>
                <a class="button small" href=${mt("/sign-up")}>${o("Sign up")}</a>
              </p>`:B(r(),o("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function zl({query:e}){let t=new Mn(await G(),e.get("title")),n=e.get("invite"),s=[{choice:n?"invite":"open"}],r=()=>s.slice(0,t.title.max_players-1);function a(m,u){let p=u+1,h=[st("open",o("Whoever you send the link to")),st("invite",o("A player by name")),...t.title.bot_levels.map(y=>st(y,dn(y)))],f=y=>{m.choice=y,S()},$=()=>s=r().filter(y=>y!==m);return l`
      <div class="seat-fields">
        ${Ot(p)}
        <div class="stack">
          ${yt(o("Player {number}",{number:p+1}),`seats.${p}.kind`,h,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?K(o("Their username"),`seats.${p}.username`,{value:u?null:n}):d}
        </div>
        ${r().length>=t.title.min_players?gt("x",o("Remove player {number}",{number:p+1}),$):d}
      </div>
    `}async function i(m){let u=r().map(({choice:f},$)=>f==="invite"?{kind:f,username:m.text(`seats.${$+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),p={title:t.title.key,seats:[{kind:"me"},...u],options:Nn(t.title,m),clock:Ls(m),visibility:m.isOn("public")?"public":"private"};await te();let h=await g("POST /v1/games",{},p);await V(`/games/${h.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${it(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?b(o("Add a player"),()=>s=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):d}
    </fieldset>
    ${t.optionFields("presets")} ${Rs()}
    ${pt(o("Public"),"public",{on:e.has("public"),hint:o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:o("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${B(c(),o("Create game"),i,{kind:"card"})}
      </div>
    `}}async function Xl({params:e}){let[t,n,s]=await Promise.all([g("GET /v1/players/{username}",{username:e.username}),G(),k()?C("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:F(t.created_at)},u=s.some(y=>y.account_id===a)?rt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:r})):rt(o("Block"),()=>g("PUT /v1/me/blocks/{username}",{username:r})),p=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${k()?u:d}
  </div>`,h=({title:y,games:v,wins:A})=>l`
    <div class="row">
      ${Kt(y,"thumbnail")}
      ${tt(re(n,y),w("Won {wins} of {count} game","Won {wins} of {count} games",v,{wins:A}))}
    </div>
  `,f=y=>l`
    <a class="row" href=${So(y.ladder_id,r)}>
      ${tt(y.ladder_name,w("{count} game","{count} games",y.games))}<b
        >${Se(y)}</b
      >
    </a>
  `,$=y=>l`
    <a class="row" href="/games/${y.game_id}">
      ${tt(re(n,y.title),F(y.created_at))}
      <span>${o("{place} of {players}",{place:ve(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:F(i)}):""}
          </p>
        </div>
        ${a===k()?.id?d:p}
      </header>
      ${H(t.records,h,o("No finished games yet."))}
      ${t.ratings.length?l`<h2>${o("Ladders")}</h2>
              ${H(t.ratings,f,"")}`:d}
      ${t.recent_games.length?l`<h2>${o("Recent games")}</h2>
              ${H(t.recent_games,$,"")}`:d}
    `}}var Ql=e=>l`<b>${e}</b>`;async function tm({params:e}){let t=(await G()).find(({key:n})=>n===e.title);return!t||!(t.key in Ae)?ft(404):{title:o("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${Kt(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${o("Learn to play")}</a>
          ${b(o("Play a bot"),()=>Xn(t))}
        </div>
        ${Ae[t.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${Z("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:Ql})}
        </p>
        <p>
          ${Z("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:Ql})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var mh=[st("auto",o("As the device has it")),st("light",o("Light")),st("dark",o("Dark"))];async function em(){let[e,t,{mail:n},{items:s}]=await Promise.all([De(),C("GET /v1/me/blocks",{}),ee(),g("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>l`
    <div class="row">
      ${tt(a,o("Since {date}",{date:F(i)}))}
      ${rt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:o("Unblock {name}",{name:a})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:d}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${mt("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:b(o("Sign out"),()=>mi().then(()=>V("/")))}
        <a class="button quiet" href=${Vt(e.username)}>${o("My profile")}</a>
      </div>
      ${yt(o("Colours"),"theme",mh,{value:Sr(),onChange:Di})}
    </section>
    ${e.guest?d:[uh(e,n),dh(e,s[0])]}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${H(t,r,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${hh(e)}
  `}function uh({email:e,email_verified:t,pending_email:n},s){let r=n??(t?null:e)??"",a=D(async p=>{await g("PUT /v1/me/email",{},{email:p.text("email")||null,password:p.exact("password")}),p.clear(),W(o("Saved."))}),i=async()=>{await g("POST /v1/me/email/resend",{}),W(s==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,m]=s==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],u=[K(o("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),xe("current",o("Your password"))];return l`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${s==="sent"?d:l`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?l`<p class="note">
              <span>${c}</span>
              ${b(m,i,{kind:"small"})}
            </p>`:d}
      ${B(u,o("Save address"),a,{button:""})}
    </section>
  `}function dh({username:e},t){let n=D(async r=>{await g("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),W(o("Your password is changed, and your other devices are signed out."))}),s=[l`<input hidden autocomplete="username" value=${e} />`,xe("current",o("Current password")),xe("new",o("New password"),"new_password")];return l`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${B(s,o("Change password"),n,{button:""})}
    ${t?ph(t):d}
  </section>`}function ph({at:e,devices:t,personal_tokens:n,webhooks:s,email_addresses:r}){let a={[o("Devices signed out")]:t,[o("Personal tokens revoked")]:n,[o("Webhooks removed")]:s,[o("Email addresses dropped")]:r},i=Object.entries(a).filter(([,m])=>m.length),c=([m,u])=>l`<div class="row">${tt(m,ot(u))}</div>`;return l`<h3>${o("Last changed on {date}",{date:F(e)})}</h3>
    ${H(i,c,o("There was nothing to revoke."))}`}function hh({guest:e}){let t={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:e?void 0:xe("current")},n=async s=>{await di(s.exact("password")||null),await V("/")};return l`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${b(o("Download it all"),()=>kn(Dt("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${b(o("Delete account"),()=>Y(t,n))}
      </div>
    </section>
  `}async function om(e){let[{mail:t,types:n},s,r]=await Promise.all([ee(),Ds(null),De()]);Pt(e);let a=s.find(({id:f})=>f===Lo()),i=s.find(({kind:f})=>f==="email"),c=t!=="sent",m={enable:Ni,on:o("Turn on push"),off:o("Turn off push")},u={enable:()=>i?_a(i,{active:!0}):g("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},p=f=>l`<a href="/settings/account">${f}</a>`,h=()=>l`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?l`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:d}
      ${r.email_verified?nm(i,n,u):l`<p class="faint">
              ${Z("First add and confirm an address, under <link>Account</link>.",{link:p})}
            </p>`}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${Mi()?nm(a,n,m):l`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?d:h()}
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${Hs(s,null)}
    </section>
  `}var _a=({id:e},t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),ka=({types:e},t)=>e?.includes(t)??!0;function nm(e,t,{enable:n,on:s,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?d:l`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${ho(e)}</p>`:d}
      <div class="actions">${rt(s,n,{kind:"primary"})}</div>
    `;let i=D(async m=>{await fh(e,t,m.all("types")),W(o("Saved."))}),c=Object.entries(t).map(([m,u])=>pt(u,"types",{value:m,on:ka(e,m)}));return l`
    <p>${o("It is on.")} ${ho(e,a)}</p>
    <div class="actions">
      ${rt(r,()=>_a(e,{active:!1}))} ${Ys(e)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${B(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function fh(e,t,n){let s=(await C("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>n.includes(i)===ka(e,i)?ka(s,i):n.includes(i));await _a(e,{types:a.length<r.length?a:null})}var gh=[st(30*L,ie(30*L)),st(365*L,o("A year")),st(0,o("Until revoked"))],sm={public:{name:$t("scope","Watch"),hint:o("See only what is public, as a scoreboard does.")},read:{name:$t("scope","Read"),hint:o("See your games, secret cards too.")},play:{name:$t("scope","Play"),hint:o("Read, and take turns as you.")},organise:{name:$t("scope","Organise"),hint:o("Create and run your ladders.")}};async function rm(){let[e,t]=await Promise.all([C("GET /v1/me/tokens",{}),C("GET /v1/me/devices",{})]),n=D(async i=>{let{token:c}=await g("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),os(o("Your new token"),c)}),s=Object.entries(sm).map(([i,{name:c,hint:m}])=>pt(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${K(o("Name"),"name")} ${yt(o("Lasts for"),"expires_in_seconds",gh)}
    </div>
    ${Ic(o("It may"),s)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${o("Personal tokens")}>
      <h2>${o("Personal tokens")}</h2>
      <p class="faint">
        ${Z("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?H(e,yh,""):d}
      ${B(r,o("Create token"),n)}
    </section>
    <section class="card" aria-label=${o("Signed-in devices")}>
      <h2>${o("Signed-in devices")}</h2>
      ${H(t,wh,"")}
    </section>
  `}var am=({last_used_at:e})=>e?o("Used {when}",{when:Tt(e)}):o("Never used");function yh(e){let{id:t,name:n,scopes:s,expires_at:r}=e,a=[ot((s??[]).map(m=>sm[m]?.name??m)),am(e),r&&o("Ends on {date}",{date:F(r)})],i=()=>g("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:o("Revoke {name}?",{name:n}),text:o("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:o("Revoke")};return l`<div class="row">
    ${tt(n,a.filter(Boolean).join(" · "))}
    ${b(o("Revoke"),()=>Y(c,D(i)),{kind:"small",label:o("Revoke {name}",{name:n})})}
  </div>`}function wh(e){let{id:t,name:n,current:s}=e,r=()=>g("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${tt(n,s?o("This one"):am(e))}
    ${s?d:rt(o("Sign out"),r,{kind:"small",label:o("Sign out {name}",{name:n})})}
  </div>`}var im=dt;async function cm(e){let t=await g("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=t;Pt(e);let i={left:ie(s),most:ie(r)},c=n?o("Away until {when}",{when:un(n)}):o("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${w("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(L/a))}
        <progress value=${s/r}></progress>
      </label>
      ${$h(t)}
    </section>
  `}function $h({away_until:e,bank_seconds:t}){if(e){let r=()=>g("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${rt(o("I am back"),r,{kind:"primary"})}
    </div>`}if(t<im)return l`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=D(r=>g("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=vn(o("Time away"),"seconds",{units:[L,dt],min:im,max:t,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return B(s,o("Start vacation"),n)}var lm=[["account",o("Account"),em],["notifications",o("Notifications"),om],["vacation",o("Vacation"),cm],["tokens",o("Tokens"),rm]];async function xa({params:{section:e="account"},signal:t}){let[,n,s]=lm.find(([i])=>i===e)??[];if(!n||!s)return ft(404);if(!k())return ft(401);let r=await s(t),a=lm.map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":d}
        >${c}</a
      >`);return{title:n,view:()=>l`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var mm=o("This server sends no mail. If you forget your password, its host can reset it.");async function um({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await ci(a.text("username"),a.exact("password"),{bringsGames:i}),Bo().catch(()=>{}),await gm(e)},n=l`<a href="/forgot-password">${o("Forgot your password?")}</a>`,s=()=>[vh(),Ta(),xe("current"),k()?.guest?pt(o("The guest's games are not mine"),"leave_games",{hint:o("Then the guest resigns them, and is deleted.")}):d],r=Z("New here? <link>Sign up</link>",{link:hm("/sign-up")});return Vs(o("Sign in"),()=>B(s(),o("Sign in"),t,{beside:n}),r)}function vh(){let e=k();if(!e)return d;let t=e.guest?o("The games that you have played here as a guest come with you."):o("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function dm({query:e}){let{mail:t}=await ee(),n=async a=>{await li({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await gm(e)},s=()=>{let a=k();if(a&&!a.guest)return l`
        <p>
          ${o("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${fm(e)}>${o("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${o("Play on any device, and join ladders.")} ${a?o("Your games come with you."):""}
      </p>
      ${Ta()} ${xe("new")}
      ${K(o("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?o("The only way to reset a forgotten password."):mm})}
    `;return B(i,o("Sign up"),n,{isCheckedByServer:!0})},r=Z("Have an account? <link>Sign in</link>",{link:hm("/sign-in")});return Vs(o("Sign up"),s,k()?.guest===!1?d:r)}async function pm(){let e=o("Reset your password"),t=l`<a href="/sign-in">${o("Back to signing in")}</a>`;if((await ee()).mail!=="sent")return Vs(e,()=>l`<p>${mm}</p>`,t);let n=!1,s=async i=>{let c=i.text("username");await g("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=o("If that account has a confirmed address, a link is on its way. It works for an hour.");return Vs(e,()=>n?l`<p role="status">${r}</p>`:B(Ta(o("Username or email")),o("Send a link"),s),t)}var Ta=(e=o("Username"))=>K(e,"username",{autocomplete:"username"}),hm=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,Vs=(e,t,n)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function fm(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var gm=e=>V(fm(e),{replace:!0});async function ym({signal:e}){let[t,n,s]=await Promise.all([G(),vt("GET /v1/games",{visibility:"public",status:"open",limit:50}),vt("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Pt(e);let r=o("Nobody is waiting. Open a table, and others can join it.");return{title:o("Tables"),view:()=>l`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${E("plus")}${o("Open a table")}</a>
      </header>
      ${ue(n.items.filter(Ze),t,r)} ${xt(n)}
      <h2>${o("Games to watch")}</h2>
      ${ue(s.items,t,o("No public game is being played now."))}
      ${xt(s)}
    `}}var bh=300,Ks=class{constructor(t){this.live=t,this.memory=`chat.${k()?.id}.${t.game.id}`,this.readThrough=Number(at(this.memory))}get unread(){let{messages:t,game:n}=this.live;return t.filter(({id:s,seat:r})=>+s>this.readThrough&&r!==n.you).length}view(){let{messages:t,drafts:n}=this.live,s=Number(t.at(-1)?.id??0);s>this.readThrough&&ct(this.memory,this.readThrough=s);let r=({target:i})=>n.set("chat",i.value||void 0),a=l`<input
      name="text"
      aria-label=${o("Message")}
      placeholder=${o("Say something")}
      .value=${Le(n.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return l`
      <div class="feed" role="log" aria-label=${o("Messages")} tabindex="0">
        <div>
          ${t.length?it(t.slice(-bh),({id:i})=>i,kh):l`<p class="faint">${o("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${B(a,o("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let n=t.text("text");n&&await g("POST /v1/games/{game_id}/messages",this.live.where,{text:n}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},kh=({seat:e,username:t,text:n,at:s})=>l`
  <div class="message">
    ${Ot(e)}
    <p>
      <b><bdi>${eo(t)}</bdi></b> <small aria-live="off">${Tt(s)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${n}></p>
  </div>
`;var Aa="drafts.",_h=60*L*1e3,Js=class{#t;#e;constructor(t){this.#t=`${Aa}${k()?.id}.${t}`;for(let n of Yn(Aa).map(s=>Aa+s))Date.now()-at(n)?.at>_h&&ct(n,null);this.#e=at(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,n){this.#e[t]=n;let s={...at(this.#t)?.values,[t]:n},r=Object.values(s).every(a=>a===void 0);ct(this.#t,r?null:{at:Date.now(),values:s})}};var wm=300,Zs=class e extends Sn{#t=[];#e=new Set;static async open(t,n){let s=new e(t,[],n,new Js(t.id)),r=s.mySeat&&t.seats.filter(({bot_level:a,username:i})=>i||!a).length>1;return[s.events]=await Promise.all([$m(t.id,t.last_event_seq),s.isPlaying&&s.#o(),r&&s.fetchMessages(),s.#s()]),s.#r(),s.#n(Co(t.id)).catch(zs),s}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Po(this.game.id),await this.#n(Ai(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await g("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#i(async()=>{this.accept(await g("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#o(),await this.#s()});fetchMessages=this.#i(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await C("GET /v1/games/{game_id}/messages",t,1e3))});async#n(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(n){throw n instanceof R&&await this.refresh(),n}finally{this.isSending=!1,S()}}}async#o(){this.plan=await g("GET /v1/games/{game_id}/plan",this.where)}async#s(){let{status:t,state:n,version:s}=this.game;if(this.secrets||!n||t==="running")return;let r={...this.where,version:s};this.secrets=(await g("GET /v1/games/{game_id}/versions/{version}",r)).secrets}#r(){let t={connect:(n,s)=>Dt("GET /v1/games/{game_id}/stream",{...this.where,after:n},s),onItem:n=>{if(n.type==="game_restored")return U();this.events.push(n);for(let r of this.listeners)r(n);n.type==="message_sent"&&this.mySeat&&this.fetchMessages(),n.type==="message_removed"&&this.#e.add(n.data.message_id);let s=n.seq>this.game.last_event_seq||n.afterwards?.status!=="running";n.afterwards&&s&&this.refresh(),S()},onResume:this.refresh,onRefusal:U};Io(t,String(this.game.last_event_seq),this.signal)}#i(t){return ht(()=>Mt(t,this.signal).then(S,zs))}};async function $m(e,t){let n=String(Math.max(0,t-wm)),s={game_id:e,after:n,limit:wm},{items:r}=await g("GET /v1/games/{game_id}/events",s),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await $m(e,i.data.last_seq),...a]}function zs(e){if(!(e instanceof R||e instanceof DOMException))throw e}var xh=100,vm=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-xh).map(n=>{let{seat:s,text:r,isUndone:a}=n;return l`<li
          class="${s===null?"milestone":""} ${t.includes(n)?"new":""}"
        >
          ${s===null?d:Ot(s)}
          ${a?l`<s>${r}</s> <small>${o("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Sa=(e,t,n)=>l`<a class="button" href=${e}>${E(t)}${n}</a>`;function bm(e,t,n){let{game:s}=e;return l`
    <div class="menu">
      <div class="actions">
        ${Sa(`/rules/${t.key}`,"book-open",o("Rules"))}
        ${Sa(`/games/${s.id}/replay`,"history",o("Replay"))}
        ${s.ladder_id?Sa(`/ladders/${s.ladder_id}`,"trophy",o("Ladder")):d}
        ${e.isPlaying?[Pc(e,n),Ah(e,n)]:d}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=Et(s,r.seat),i=r.time_outs?w("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${Vt(r.username)}>${a}</a>`:a}
            <small>${ce(r)??i}</small>
          </li>`})}
      </ul>
      ${Oa(s,t)}
    </div>
  `}var Oa=(e,t)=>_s([[o("Clock"),Jt(e.clock)],[o("If it runs out"),Th(e.time_outs_to_forfeit)],[o("Take-backs"),e.allows_take_backs?o("Allowed"):o("Not allowed")],[o("Who can watch"),e.visibility==="public"?o("Anyone"):o("Only the players")],...qo(t,e.options),...e.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]),Th=e=>e===1?o("You forfeit"):o("A bot plays that turn. After {count} times you forfeit",{count:e});function Ah(e,t){let n={title:o("Resign this game?"),text:o("You will rank below everyone who stays. If others play on, a bot takes your seat."),yes:o("Resign")},s=async()=>{e.accept(await g("POST /v1/games/{game_id}/resign",e.where)),t()};return b(o("Resign"),()=>Y(n,s),{icon:"flag"})}var[Sh,Oh]=["(min-width: 900px) and (min-height: 600px)","Escape"],km=()=>matchMedia(Sh).matches,Xs=class{#t=null;constructor(t,n){this.usual=t,n.addEventListener("abort",()=>we(this.close))}open(t){this.#t=t,km()||je(this.close),S()}close=()=>{this.#t=null,we(this.close),S()};tab(t){let n=this.#e===t,s=n?0:t.unread?.()??0,r=s?o("{panel}, {count} unread",{panel:t.name,count:s}):t.name,a=()=>this.#t===t?this.close():this.open(t);return l`<span class="tab">
      ${gt(t.icon,r,a,{pressed:n})}
      ${s?l`<span class="count" aria-hidden="true">${s}</span>`:d}
    </span>`}view(){let t=this.#e;if(!t)return d;let n=s=>s.key===Oh&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${n}>
        <header>
          <h2>${t.name}</h2>
          ${gt("x",o("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get#e(){return this.#t??(km()?this.usual():null)}};async function _m(e){let t=null,n=e.game.rematch_id,s=ht(async()=>{!n||!e.mySeat||(z.whenAnyComes(r,e.signal),t=await g("GET /v1/games/{game_id}",{game_id:n}),S())}),r=()=>{Mt(s,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,r())}),await s();let a=u=>()=>u().finally(s),i=u=>V(`/games/${u.id}`),c=b(o("Rematch"),a(()=>g("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let p=l`<a class="button primary" href="/games/${u.id}"
      >${o("Go to the rematch")}</a
    >`,h=a(()=>Ss(u));if(u.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:On(u)}),c];if(u.status==="finished")return[o("The rematch has been played."),p];if(u.status==="running")return[o("The rematch has started."),p];if(!We(u))return[o("The rematch waits for {names}.",{names:ot(uo(u))}),p,b(mo(u)?o("Call it off"):o("Decline"),h)];let f=u.seats.find(y=>y.account_id===u.creator_id)?.username??"",$=a(()=>As(u).then(i));return[`${o("{name} offers a rematch.",{name:f})} ${Ts(u)}`,b(o("Accept the rematch"),$,{kind:"primary"}),b(o("Decline"),h)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!t)return d;let[u,...p]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:d}
        ${lt(u,l`<div class="actions">${p}</div>`)}
      `}}}function xm(e,t){let n=e.annulled?null:e.result,s=e.you!==null&&n?.ranks[e.you]===1,r=e.result?o("The game counts for nothing."):o("The game has no result.");return l`
    <section class="ending ${s?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${s?E("trophy"):d}${fn(e)}</h2>
      ${n?Eh(e,n,t):l`<p>${r} ${gc(e)}</p>`}
    </section>
  `}function Eh(e,{ranks:t,reason:n},s){let r=s.resultColumns(e,e.state),a=e.seats.toSorted((i,c)=>t[i.seat]-t[c.seat]);return l`
    <p class="faint">${fc(e,n)} ${s.resultNote?.(e,e.state)}</p>
    <table>
      <thead>
        <tr>
          <th>${o("Place")}</th>
          <th>${o("Player")}</th>
          ${r.map(({heading:i})=>l`<th class="number">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${a.map(i=>l`<tr>
              <td>${ve(t[i.seat])}</td>
              <th scope="row">${Et(e,i.seat)} <small>${ce(i)}</small></th>
              ${r.map(({cells:c})=>l`<td class="number">${c[i.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function Qs(e){let t={title:e.title,key:e.options.map},[n,s]=await Promise.all([G(),Ii(e),Do(t)]),[r,a]=[n.find(({key:i})=>i===e.title),Ae[e.title]];if(r&&a)return{title:r,client:a,map:s};throw new R({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function Tm({params:{code:e},signal:t}){let[n,s]=await Promise.all([g("GET /v1/join/{code}",{code:e}).catch(Ih),G()]);if(!n)return ye(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=s.find(({key:c})=>c===n.title),a=()=>V(`/games/${n.id}`,{replace:!0});(n.you!==null||We(n))&&!t.aborted&&a(),n.status==="open"&&Pt(t);let i=async()=>{await te(),await g("POST /v1/join/{code}",{code:e}).catch(Mh),await a()};return{title:o("An invitation"),view:()=>Sm(n,r,i)}}function Ih(e){if(e instanceof R&&e.status===404)return null;throw e}async function Mh(e){throw await U(),e}function Am({game:e,mySeat:t},n,s){if(e.status!=="open"||!t)return Sm(e,n,async()=>{await te(),await As(e),await V(location.pathname)});let r=o("The game starts when every seat is taken. The table is open until {date}.",{date:F(e.expires_at??"")}),a=l`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${s.view()}
  </section>`;return Cn(e,n,r,Nh(e),a)}function Sm(e,t,n){let s=l`<a class="button" href="/new?title=${t.key}">${o("Start another")}</a>`;if(xs(e)){let i=o("This table closed before its game began. {reason}.",{reason:On(e)});return Cn(e,t,i,Pn(s))}if(e.status!=="open"){let i=e.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${o("See the game")}</a>`;return Cn(e,t,i,Pn(c,s))}let r=l`<p class="faint">${Ts(e)}</p>`;if(We(e)){let i=b(o("Decline"),()=>Om(e)),c=Pn(b(o("Accept"),n,{kind:"primary"}),i);return Cn(e,t,o("A seat is kept for you."),[r,c])}if(!Ze(e))return Cn(e,t,o("Every seat is taken, or kept for someone."),Pn(s));let a=Z("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${mt("/sign-in")}>${i}</a>`});return Cn(e,t,o("This table has room for you."),[r,Pn(b(o("Take a seat"),n,{kind:"primary"})),k()?d:l`<p class="faint">${a}</p>`])}var Om=e=>Ss(e).then(()=>V("/"));function Nh(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=mo(e)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:t?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},s=()=>navigator.share({url:t??""}).catch(()=>{}),r=mo(e)?o("Call off the table"):o("Leave");return l`
    ${t?l`<h2>${o("Invite with this link")}</h2>
            ${bn(o("Invitation link"),t)}`:d}
    ${Pn(t&&"share"in navigator?b(o("Share"),s,{kind:"primary"}):d,b(r,()=>Y(n,()=>Om(e))))}
  `}var Pn=(...e)=>l`<div class="actions">${e}</div>`;function Ph(e,{status:t}){return t==="declined"?o("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?o("Invited"):o("Ready")}var Cn=(e,t,n,s,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${e.seats.map(a=>l`<li>${Et(e,a.seat)}<small>${Ph(e,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${Oa(e,t)}
      <a href="/rules/${t.key}">${o("Read the rules")}</a>
    </section>
  </div>
`;var Em=(e,t)=>[Ch(e),Rh(e,t)],Im=(e,t)=>l`
  <div class="note compact warning">
    <span role="alert">${e}</span>${gt("x",o("Dismiss"),t)}
  </div>
`;function Ch({game:e}){let t=Si(e.id);return t?Im(t,()=>Po(e.id)):d}function Rh({game:e,mySeat:t,isPlaying:n,drafts:s},{lines:r}){let a=r.findLast(({seat:c,events:m})=>c===e.you&&m[0].type==="timed_out");if(!a||!t||!n||s.get("time-out-seen")===a.seq)return d;let i=w("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",e.time_outs_to_forfeit-t.time_outs);return Im(i,()=>s.set("time-out-seen",a.seq))}async function Mm({params:e,signal:t}){let n=await g("GET /v1/games/{game_id}",{game_id:e.id}),[{title:s,client:r,map:a},i]=await Promise.all([Qs(n),Zs.open(n,t)]),c=await _m(i),m=r.play(i,a),[u,p]=[new Ks(i),new gn(i,r,a)],h={name:o("Chat"),icon:"message-circle",view:()=>u.view(),unread:()=>u.unread},f={name:o("Moves"),icon:"history",view:()=>vm(p)},$={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>bm(i,s,v.close)},y=()=>i.mySeat&&i.game.seats.filter(P=>P.username).length>1,v=new Xs(()=>y()?h:f,t),A=()=>l`
    ${xm(i.game,r)} ${m.dock()}
    <div class="actions closing">
      ${c.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result?o("Review"):o("Replay")}</a
      >
    </div>
  `;function T(){let{game:P}=i,x=[y()?v.tab(h):d,v.tab(f),v.tab($)];return l`
      <div class="table ${P.status==="running"?"":"over"}">
        ${mn("/",o("My games"),se(s),zn(s,P),[Lh(P),x])}
        <div class="banners">${Nc(i)} ${Em(i,p)}</div>
        ${v.view()} ${hn(P,P.state,P.waiting_on,r)}
        ${p.view(()=>v.open(f))} ${ln(m.scene(p.news))}
        <section class="dock" aria-label=${o("Your move")}>
          ${P.status==="running"?m.dock():A()}
        </section>
        ${m.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:P,game_id:x}){return P!=="invited"?!1:(await i.refresh(),x===i.game.rematch_id)},view:()=>i.game.state?T():Am(i,s,u)}}function Lh(e){let t=Vr(e);if(!t.length)return d;let n=w("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${E("skip-forward")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var Bh=700,tr=class{#t=null;constructor(t,n,s,r){this.game=t,this.signal=n,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:n,costliest:s})=>s.map(r=>({...r,seat:n}))).find(n=>n.version===t)}verdict(t){let n=this.turnAt(t);if(!n)return d;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:m}=n,u={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[m],p=(h,f,$,y)=>l`
      <p class=${h}>
        <b>${f}</b> <span>${this.inWords($)}</span>
        <small>${o("{chance} to win",{chance:Vo(y)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${Et(this.game,s)} ${p("played",o("Played"),r,i-c)}
      ${p("better",u??o("Better"),a,i)}
    </div>`}view(t){let n=this.#t;if(this.game.status!=="finished")return d;if(!n){let s=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return b(o("Review with the coach"),s,{icon:"lightbulb"})}return n.status!=="ready"?l`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${o("The costliest turns")}>
      ${this.#e.map(s=>this.#n(s,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await te(),this.#t=await g("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){S(),await ut(Bh),this.signal.throwIfAborted();let n=()=>g("GET /v1/games/{game_id}/review",t);this.#t=await Mt(n,this.signal)}if(this.#t.status==="ready")return S();throw this.#t=null,new R({status:500,detail:o("The coach could not finish. Ask again.")})}get#e(){let t=({seat:n})=>+(n===this.game.you);return(this.#t?.players??[]).toSorted((n,s)=>t(s)-t(n))}#n({seat:t,costliest:n},s){let r=n.map(({version:a,cost:i})=>b(o("Turn {number}: −{loss}",{number:a,loss:Qn(nt(i,.01,.99))}),()=>this.show(a),{kind:"small",pressed:a===s}));return l`<div class="actions">
      ${Et(this.game,t)}
      ${r.length?r:l`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var Dh=900,Yh=400;async function Nm({params:e,query:t,signal:n}){let s={game_id:e.id},r=await g("GET /v1/games/{game_id}",s),a=nt(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=j=>g("GET /v1/games/{game_id}/versions/{version}",{...s,version:j}),[{title:c,client:m,map:u},p,h]=await Promise.all([Qs(r),C("GET /v1/games/{game_id}/events",s,1e3),i(a)]),f=new Map([[a,h]]),$=Jo(r,p,m,u),[y,v]=[a,h],A=null,T=ht(async()=>{let j=y;v=f.get(j)??await Mt(()=>i(j),n),f.set(j,v),S()}),P=ht(async()=>{let j=`?turn=${y}${_.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",j),await ut(Yh)});function x(j){return y=nt(j,1,r.version),P(),S(),T().catch(ze=>n.aborted||Promise.reject(ze))}function N(j){A=null,x(j)}async function et(){let j=A={};for(y===r.version&&(y=0);A===j&&y<r.version&&!n.aborted;)await x(y+1),await ut(Dh);A===j&&(A=null),S()}let _=new tr(r,n,N,j=>m.turnInWords(u,j));t.has("review")&&_.ask().catch(zs);let M=()=>l`
    <div class="actions transport">
      ${gt("chevron-left",o("Previous turn"),()=>N(y-1),{repeats:!0})}
      ${A?gt("pause",o("Pause"),()=>N(y)):gt("play",o("Play"),()=>{et()})}
      ${gt("chevron-right",o("Next turn"),()=>N(y+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${Le(String(y))}
        @input=${({target:j})=>N(+j.value)}
      />
      <small>${o("{number} of {total}",{number:y,total:r.version})}</small>
    </div>
  `;function J(){let{state:j,secrets:ze,version:yo,waiting_on:Lm}=v,er=_.turnAt(yo),Ia=er?[]:$.filter(Ln=>Ln.events[0].version===yo),Bm=Ia.flatMap(Ln=>Ln.events.map(Ym=>({event:Ym,delay:0}))),Ma={game:r,state:j,secrets:ze,news:Bm,verdict:er},Dm=l`<p class="caption" aria-live=${A?"off":"polite"}>
      ${Ia.map(({text:Ln})=>Ln).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${mn(`/games/${r.id}`,o("Back to the game"),se(c),zn(c,r),null)}
        ${hn(r,j,Lm,m)} ${ln(m.scene(u,Ma))}
        <section class="dock" aria-label=${o("Replay")}>
          ${er?_.verdict(yo):Dm}
          <div class="more">${_.view(yo)} ${m.details(u,Ma)}</div>
          ${M()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:J}}var Pm={"/":Tl,"/new":zl,"/tables":ym,"/join/:code":Tm,"/games/:id":Mm,"/games/:id/replay":Nm,"/ladders":Dl,"/ladders/new":Zl,"/ladders/:id":Rl,"/ladders/:id/organise":Kl,"/ladders/:id/members/:username":Yl,"/players/:username":Xl,"/inbox":Ml,"/settings":xa,"/settings/:section":xa,"/rules/:title":tm,"/learn/:title":xl,"/sign-in":um,"/sign-up":dm,"/forgot-password":pm};var Hh=he("icons/icon.svg"),Ea=!1;Ut(()=>Ea=!1);function Cm(){let{page:e,key:t,isLoading:n}=Rr(),s=z.gamesAwaitingMe().length,r=e?o("{page} · Trunkline",{page:e.title}):o("Trunkline");return document.title=s?`(${s}) ${r}`:r,l`
    ${e?.fullScreen?d:Wh(s)}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${lt(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${fi()?l`<p class="toast">${E("wifi-off")} ${o("Reconnecting…")}</p>`:d}
      ${wo()&&!Ea&&!e?.tellsOfSigningOut?jh():d}
      ${xi()}
    </div>
  `}async function Rm(e){let t=qt(e);!ua[e.type]||t===location.pathname||await Rr().page?.tellsOf?.(e)||W(ua[e.type],t)}function jh(){let e=()=>{Ea=!0,S()};return l`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${mt("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${e}>${E("x")}</button>
  </p>`}function Wh(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${Hh} alt="" width="32" height="32" />${o("Trunkline")}</a
      >
      <nav aria-label=${o("Main")}>
        ${Rn("/","house",o("Play"),e)} ${Rn("/tables","users",o("Tables"))}
        ${Rn("/ladders","trophy",o("Ladders"))}
        ${k()?[Rn("/inbox","bell",o("Inbox"),z.unread),Rn("/settings","settings",o("Settings"))]:Rn("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}function Rn(e,t,n,s=0){let r=`/${location.pathname.split("/")[1]}`===e;return l`
    <a href=${e} aria-current=${r?"page":d}>
      ${E(t)}<span>${n}</span>
      ${s?l`<span class="count">${s>99?"99+":s}</span>`:d}
    </a>
  `}var Gh=1e3;Or();Xi();ei(Cm);ic(Pm);bi(Rm);Ti();Ut(({here:e})=>e?S():U());setInterval(()=>document.hidden||S(),Gh);k()&&De().then(S,()=>{});Uh().then(Bo).catch(()=>{});async function Uh(){let e="/service-worker.js",{trustedTypes:t}=window,n=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
