// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
var Wn="trunkline.",Gn=new Map;function at(e){if(Gn.has(e))return Gn.get(e);try{return JSON.parse(localStorage.getItem(Wn+e)??"null")}catch{return null}}function it(e,t){try{t===null?localStorage.removeItem(Wn+e):localStorage.setItem(Wn+e,JSON.stringify(t)),Gn.delete(e)}catch{Gn.set(e,t)}}function Un(e){let t=(n,o)=>n.flatMap(r=>r.startsWith(o)?r.slice(o.length):[]);try{return t(Object.keys(localStorage),Wn+e)}catch{return t([...Gn.keys()],e)}}var Ka=e=>Un("").filter(t=>t.includes(e));function Ja(e,t){for(let n of Ka(e)){let o=n.replace(e,t);it(o,at(o)??at(n)),it(n,null)}}function za(e,t){addEventListener("storage",({key:n})=>(n===null||n===Wn+e)&&t())}function dr(e){for(let t of Ka(e))it(t,null)}var hr=at("credentials"),Za=[],Xa=!1;za("credentials",()=>Qa(at("credentials"),!1));var Re=()=>hr,_o=()=>Xa;function Xt(e,t=!0){it("credentials",e),Qa(e,t)}function Ut(e){Za.push(e)}function Qa(e,t){let n=e?.token!==hr?.token;if(n&&(Xa=!e&&!t),hr=e,n)for(let o of Za)o({here:t})}var fr=globalThis,ti=e=>e,xo=fr.trustedTypes,ei=xo?xo.createPolicy("lit-html",{createHTML:e=>e}):void 0,gr="$lit$",Qt=`lit$${Math.random().toFixed(9).slice(2)}$`,yr="?"+Qt,nu=`<${yr}>`,Ye=document,qn=()=>Ye.createComment(""),Vn=e=>e===null||typeof e!="object"&&typeof e!="function",wr=Array.isArray,ii=e=>wr(e)||typeof e?.[Symbol.iterator]=="function",pr=`[ 	
\f\r]`,Fn=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ni=/-->/g,oi=/>/g,Be=RegExp(`>|${pr}(?:([^\\s"'>=/]+)(${pr}*=${pr}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),si=/'/g,ri=/"/g,ci=/^(?:script|style|textarea|title)$/i,$r=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),m=$r(1),S=$r(2),hf=$r(3),$t=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),ai=new WeakMap,De=Ye.createTreeWalker(Ye,129);function li(e,t){if(!wr(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return ei!==void 0?ei.createHTML(t):t}var mi=(e,t)=>{let n=e.length-1,o=[],r,a=t===2?"<svg>":t===3?"<math>":"",i=Fn;for(let c=0;c<n;c++){let l=e[c],u,h,p=-1,f=0;for(;f<l.length&&(i.lastIndex=f,h=i.exec(l),h!==null);)f=i.lastIndex,i===Fn?h[1]==="!--"?i=ni:h[1]!==void 0?i=oi:h[2]!==void 0?(ci.test(h[2])&&(r=RegExp("</"+h[2],"g")),i=Be):h[3]!==void 0&&(i=Be):i===Be?h[0]===">"?(i=r??Fn,p=-1):h[1]===void 0?p=-2:(p=i.lastIndex-h[2].length,u=h[1],i=h[3]===void 0?Be:h[3]==='"'?ri:si):i===ri||i===si?i=Be:i===ni||i===oi?i=Fn:(i=Be,r=void 0);let $=i===Be&&e[c+1].startsWith("/>")?" ":"";a+=i===Fn?l+nu:p>=0?(o.push(u),l.slice(0,p)+gr+l.slice(p)+Qt+$):l+Qt+(p===-2?c:$)}return[li(e,a+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),o]},Kn=class e{constructor({strings:t,_$litType$:n},o){let r;this.parts=[];let a=0,i=0,c=t.length-1,l=this.parts,[u,h]=mi(t,n);if(this.el=e.createElement(u,o),De.currentNode=this.el.content,n===2||n===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(r=De.nextNode())!==null&&l.length<c;){if(r.nodeType===1){if(r.hasAttributes())for(let p of r.getAttributeNames())if(p.endsWith(gr)){let f=h[i++],$=r.getAttribute(p).split(Qt),y=/([.?@])?(.*)/.exec(f);l.push({type:1,index:a,name:y[2],strings:$,ctor:y[1]==="."?Ao:y[1]==="?"?So:y[1]==="@"?Oo:He}),r.removeAttribute(p)}else p.startsWith(Qt)&&(l.push({type:6,index:a}),r.removeAttribute(p));if(ci.test(r.tagName)){let p=r.textContent.split(Qt),f=p.length-1;if(f>0){r.textContent=xo?xo.emptyScript:"";for(let $=0;$<f;$++)r.append(p[$],qn()),De.nextNode(),l.push({type:2,index:++a});r.append(p[f],qn())}}}else if(r.nodeType===8)if(r.data===yr)l.push({type:2,index:a});else{let p=-1;for(;(p=r.data.indexOf(Qt,p+1))!==-1;)l.push({type:7,index:a}),p+=Qt.length-1}a++}}static createElement(t,n){let o=Ye.createElement("template");return o.innerHTML=t,o}};function je(e,t,n=e,o){if(t===$t)return t;let r=o!==void 0?n._$Co?.[o]:n._$Cl,a=Vn(t)?void 0:t._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(e),r._$AT(e,n,o)),o!==void 0?(n._$Co??=[])[o]=r:n._$Cl=r),r!==void 0&&(t=je(e,r._$AS(e,t.values),r,o)),t}var To=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:o}=this._$AD,r=(t?.creationScope??Ye).importNode(n,!0);De.currentNode=r;let a=De.nextNode(),i=0,c=0,l=o[0];for(;l!==void 0;){if(i===l.index){let u;l.type===2?u=new sn(a,a.nextSibling,this,t):l.type===1?u=new l.ctor(a,l.name,l.strings,this,t):l.type===6&&(u=new Eo(a,this,t)),this._$AV.push(u),l=o[++c]}i!==l?.index&&(a=De.nextNode(),i++)}return De.currentNode=Ye,r}p(t){let n=0;for(let o of this._$AV)o!==void 0&&(o.strings!==void 0?(o._$AI(t,o,n),n+=o.strings.length-2):o._$AI(t[n])),n++}},sn=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,o,r){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=o,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=je(this,t,n),Vn(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==$t&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ii(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&Vn(this._$AH)?this._$AA.nextSibling.data=t:this.T(Ye.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:o}=t,r=typeof o=="number"?this._$AC(t):(o.el===void 0&&(o.el=Kn.createElement(li(o.h,o.h[0]),this.options)),o);if(this._$AH?._$AD===r)this._$AH.p(n);else{let a=new To(r,this),i=a.u(this.options);a.p(n),this.T(i),this._$AH=a}}_$AC(t){let n=ai.get(t.strings);return n===void 0&&ai.set(t.strings,n=new Kn(t)),n}k(t){wr(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,o,r=0;for(let a of t)r===n.length?n.push(o=new e(this.O(qn()),this.O(qn()),this,this.options)):o=n[r],o._$AI(a),r++;r<n.length&&(this._$AR(o&&o._$AB.nextSibling,r),n.length=r)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let o=ti(t).nextSibling;ti(t).remove(),t=o}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},He=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,o,r,a){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=n,this._$AM=r,this.options=a,o.length>2||o[0]!==""||o[1]!==""?(this._$AH=Array(o.length-1).fill(new String),this.strings=o):this._$AH=d}_$AI(t,n=this,o,r){let a=this.strings,i=!1;if(a===void 0)t=je(this,t,n,0),i=!Vn(t)||t!==this._$AH&&t!==$t,i&&(this._$AH=t);else{let c=t,l,u;for(t=a[0],l=0;l<a.length-1;l++)u=je(this,c[o+l],n,l),u===$t&&(u=this._$AH[l]),i||=!Vn(u)||u!==this._$AH[l],u===d?t=d:t!==d&&(t+=(u??"")+a[l+1]),this._$AH[l]=u}i&&!r&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ao=class extends He{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},So=class extends He{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},Oo=class extends He{constructor(t,n,o,r,a){super(t,n,o,r,a),this.type=5}_$AI(t,n=this){if((t=je(this,t,n,0)??d)===$t)return;let o=this._$AH,r=t===d&&o!==d||t.capture!==o.capture||t.once!==o.once||t.passive!==o.passive,a=t!==d&&(o===d||r);r&&this.element.removeEventListener(this.name,this,o),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Eo=class{constructor(t,n,o){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=o}get _$AU(){return this._$AM._$AU}_$AI(t){je(this,t)}},ui={M:gr,P:Qt,A:yr,C:1,L:mi,R:To,D:ii,V:je,I:sn,H:He,N:So,U:Oo,B:Ao,F:Eo},ou=fr.litHtmlPolyfillSupport;ou?.(Kn,sn),(fr.litHtmlVersions??=[]).push("3.3.3");var We=(e,t,n)=>{let o=n?.renderBefore??t,r=o._$litPart$;if(r===void 0){let a=n?.renderBefore??null;o._$litPart$=r=new sn(t.insertBefore(qn(),a),a,void 0,n??{})}return r._$AI(e),r};var te={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ye=e=>(...t)=>({_$litDirective$:e,values:t}),Ft=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,o){this._$Ct=t,this._$AM=n,this._$Ci=o}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var su={},ee=ye(class extends Ft{constructor(){super(...arguments),this.ot=su}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((o,r)=>o===this.ot[r]))return $t}else if(this.ot===t)return $t;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var{I:ru}=ui,di=e=>e;var pi=e=>e.strings===void 0,hi=()=>document.createComment(""),rn=(e,t,n)=>{let o=e._$AA.parentNode,r=t===void 0?e._$AB:t._$AA;if(n===void 0){let a=o.insertBefore(hi(),r),i=o.insertBefore(hi(),r);n=new ru(a,i,e,e.options)}else{let a=n._$AB.nextSibling,i=n._$AM,c=i!==e;if(c){let l;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(l=e._$AU)!==i._$AU&&n._$AP(l)}if(a!==r||c){let l=n._$AA;for(;l!==a;){let u=di(l).nextSibling;di(o).insertBefore(l,r),l=u}}}return n},we=(e,t,n=e)=>(e._$AI(t,n),e),au={},an=(e,t=au)=>e._$AH=t,fi=e=>e._$AH,Io=e=>{e._$AR(),e._$AA.remove()};var lt=ye(class extends Ft{constructor(){super(...arguments),this.key=d}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(an(e),this.key=t),n}});var Ge=ye(class extends Ft{constructor(e){if(super(e),e.type!==te.PROPERTY&&e.type!==te.ATTRIBUTE&&e.type!==te.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!pi(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===$t||t===d)return t;let n=e.element,o=e.name;if(e.type===te.PROPERTY){if(t===n[o])return $t}else if(e.type===te.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(o))return $t}else if(e.type===te.ATTRIBUTE&&n.getAttribute(o)===t+"")return $t;return an(e),t}});var gi=(e,t,n)=>{let o=new Map;for(let r=t;r<=n;r++)o.set(e[r],r);return o},ct=ye(class extends Ft{constructor(e){if(super(e),e.type!==te.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let o;n===void 0?n=t:t!==void 0&&(o=t);let r=[],a=[],i=0;for(let c of e)r[i]=o?o(c,i):i,a[i]=n(c,i),i++;return{values:a,keys:r}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,o]){let r=fi(e),{values:a,keys:i}=this.dt(t,n,o);if(!Array.isArray(r))return this.ut=i,a;let c=this.ut??=[],l=[],u,h,p=0,f=r.length-1,$=0,y=a.length-1;for(;p<=f&&$<=y;)if(r[p]===null)p++;else if(r[f]===null)f--;else if(c[p]===i[$])l[$]=we(r[p],a[$]),p++,$++;else if(c[f]===i[y])l[y]=we(r[f],a[y]),f--,y--;else if(c[p]===i[y])l[y]=we(r[p],a[y]),rn(e,l[y+1],r[p]),p++,y--;else if(c[f]===i[$])l[$]=we(r[f],a[$]),rn(e,r[p],r[f]),f--,$++;else if(u===void 0&&(u=gi(i,$,y),h=gi(c,p,f)),u.has(c[p]))if(u.has(c[f])){let v=h.get(i[$]),x=v!==void 0?r[v]:null;if(x===null){let T=rn(e,r[p]);we(T,a[$]),l[$]=T}else l[$]=we(x,a[$]),rn(e,r[p],x),r[v]=null;$++}else Io(r[f]),f--;else Io(r[p]),p++;for(;$<=y;){let v=rn(e,l[y+1]);we(v,a[$]),l[$++]=v}for(;p<=f;){let v=r[p++];v!==null&&Io(v)}return this.ut=i,an(e,l),$t}});var yi=()=>null,vr=!1,wi=0;function $i(e){yi=e,Mo()}function A(){vr||(vr=!0,queueMicrotask(Mo))}function Mo(){vr=!1,wi++,br()}var No=e=>ee([wi],e);function br(){let e=document.activeElement;We(yi(),document.body),e&&!e.isConnected&&kr()}var kr=()=>_r(".board .view","main");function _r(...e){e.map(n=>document.querySelector(n)).find(Boolean)?.focus({preventScroll:!0})}var qt=({game_id:e,ladder_id:t})=>e?`/games/${e}`:t?`/ladders/${t}`:"/inbox",Vt=e=>`/players/${encodeURIComponent(e)}`,Po=(e,t)=>`/ladders/${e}/members/${encodeURIComponent(t)}`,dt=e=>`${e}?${new URLSearchParams({next:location.pathname})}`;function ft(e){let t=Promise.resolve(),n=null,o=()=>(n=null,t=e());return()=>n??=t.then(o,o)}var ne=document.documentElement.lang,Co=JSON.parse(document.getElementById("catalogue")?.textContent||"{}"),vi=new Intl.PluralRules(ne),iu=["zero","one","two","few","many","other"].filter(e=>vi.resolvedOptions().pluralCategories.includes(e)),s=(e,t={})=>xr(Co[e]?.[0]??e,t),mt=(e,t,n={})=>xr(Co[`${e}${t}`]?.[0]??t,n);function w(e,t,n,o={}){let r=Co[e]??[],a=r[iu.indexOf(vi.select(n))]??r.at(-1);return xr(a??(n===1?e:t),{count:n,...o})}var Q=(e,t)=>(Co[e]?.[0]??e).split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((n,o)=>{if(o%2===0)return n;let[,r,a]=/^.(\w+).([^<]*)/.exec(n)??[],i=t[r];return typeof i=="function"?i(a):i}),xr=(e,t)=>e.replace(/\{(\w+)\}/g,(n,o)=>t[o].toLocaleString(ne));var bi=0,Tr=s("The game has moved on. Look at the board, and try again."),cu=s("Guests cannot do that. Sign up first: your games come with you."),lu={account_suspended:s("That player's account is suspended."),already_away:s("Your vacation had already begun, so nothing was changed."),already_seated:s("You already have a seat at this table."),email_not_verified:s("Confirm your email address first, with the link that was sent to it."),game_full:s("Somebody has just taken the last seat."),game_not_open:s("This table is no longer open."),game_not_running:s("This game is not being played now."),guest_account:cu,guest_suspended:s("An admin has suspended this guest, so its games cannot come with you."),internal_error:s("Something went wrong on the server. Try again, and tell its host if it goes on."),mail_unavailable:s("This server sends no mail. Ask its host for help."),membership_changed:s("That membership has changed since the page was loaded, so nothing was done."),message_removed:s("An admin has removed that message."),no_email:s("Add an email address first."),not_enough_vacation:s("You do not have that much vacation left."),not_a_guest:s("You have signed up already."),not_your_turn:s("It is not your turn yet."),stale_version:Tr,suspended:s("An admin has suspended this account. Ask whoever hosts the server."),too_large:s("That is too long to send."),unavailable:s("The server is unavailable for a moment. Try again soon."),validation_failed:s("That cannot be accepted. Load the page again, and try once more."),marker_first:s("A plan must begin with your marker."),turn_over:Tr,wrong_phase:Tr},L=class extends Error{constructor(t,n=0){super(Ar(t)),this.status=t.status,this.code=t.code,this.isSuspension=t.code==="suspended",this.retryAfterSeconds=n,this.faults=t.faults??{}}get isPassing(){return this.status===bi||this.status===429||this.status>=500}},Ue=e=>e instanceof L&&e.isPassing,Jn=()=>new L({status:bi});async function ki(e){let t=await e.json().catch(()=>({})),n=Number(e.headers.get("Retry-After"))||0;return new L({...t,status:e.status},n)}function Ar({rule:e,code:t,detail:n}){return n?lu[e??t??""]??mu(n):s("The server cannot be reached. Check your connection, and try again.")}function mu(e){return e.split(/(?<=\.) /).filter(n=>!/\/v1\/|`/.test(n)).join(" ")||s("That cannot be done now.")}var uu=2e4,du=12e4,hu=1e4,Lo=new Map,_i=0,xi=()=>Date.now()+_i;async function g(e,t,n,o){let r=JSON.stringify([e,t,n]);e.startsWith("POST")&&(o??=pu(r));try{let i=await(await jt(e,t,AbortSignal.timeout(uu),n,o)).text().catch(()=>Promise.reject(Jn()));return Lo.delete(r),i&&JSON.parse(i)}catch(a){throw Ue(a)||Lo.delete(r),a}}async function jt(e,t,n,o,r){let[a,i]=e.split(" "),c=Re()?.token,l=new Headers;c&&l.set("Authorization",`Bearer ${c}`),r&&l.set("Idempotency-Key",r),o&&l.set("Content-Type","application/json");let u=i.includes("/maps/")?"default":"no-store",h={method:a,headers:l,cache:u,signal:n,body:o?JSON.stringify(o):null},p=await fetch(fu(i,t),h).catch(()=>null);if(!p)throw Jn();if(u==="no-store"&&gu(p),p.ok)return p;throw p.status===401&&e!=="POST /v1/tokens"&&c===Re()?.token&&Xt(null,!1),await ki(p)}async function Pt(e,t,n=Ue){for(let o=0;;o++)try{return await e()}catch(r){if(!n(r))throw r;await ht(Math.max(Sr(o),r.retryAfterSeconds*1e3)),t.throwIfAborted()}}var Sr=e=>Math.min(hu,500*2**e)*(.5+Math.random()/2);async function ht(e){let t=new AbortController;await new Promise(n=>{setTimeout(n,e),addEventListener("online",n,{signal:t.signal}),document.addEventListener("visibilitychange",n,{signal:t.signal})}),t.abort()}var Or=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function pu(e){let t=Lo.get(e),n=t&&Date.now()-t.at<du?t.key:Or();return Lo.set(e,{key:n,at:Date.now()}),n}function fu(e,t){let n=new Map(Object.entries(t).filter(([,r])=>r!=null)),o=e.replace(/\{(\w+)\}/g,(r,a)=>{let i=n.get(a);return n.delete(a),encodeURIComponent(i)});return n.size?`${o}?${new URLSearchParams([...n])}`:o}function gu(e){let t=Date.parse(e.headers.get("Date")??"")-Date.now();t&&(_i=Math.abs(t)>3e3?t:0)}var yu="trunkline-remembered=",k=()=>Re()?.account??null,Ti=ft(async()=>{if(k()||!document.cookie.includes(yu))return;let e=await g("GET /v1/tokens/remembered",{});e.credentials&&!k()&&Xt(e.credentials)}),oe=ft(async()=>{k()||Xt(await g("POST /v1/guests",{},Ir()))});async function Ai(e,t,{bringsGames:n}){let o=Re(),r=o?.account.guest&&n?o:null,a={username:e,password:t,...Ir(),guest_token:r?.token},i=await g("POST /v1/tokens",{},a);r?Ja(r.account.id,i.account.id):o?.account.guest?await g("POST /v1/me/delete",{},{}).catch(()=>{}):o&&await g("DELETE /v1/tokens/current",{}).catch(()=>{}),Xt(i),o&&o.account.id!==i.account.id&&dr(o.account.id)}async function Si(e){if(!k())return Xt(await g("POST /v1/accounts",{},{...e,...Ir()}));await g("POST /v1/me/upgrade",{},e).then(Mi,async t=>{if(t instanceof L&&t.code==="not_a_guest"&&await Fe(),k()?.username!==e.username||k()?.guest)throw t})}async function Oi(){await g("DELETE /v1/tokens/current",{}),Er()}async function Ei(){await g("DELETE /v1/tokens/remembered",{}),Er()}async function Ii(e){await g("POST /v1/me/delete",{},{password:e}),Er()}async function Fe(){let e=await g("PUT /v1/tokens/remembered",{});return Mi(e),e}function Er(){let e=k();Xt(null),e&&dr(e.id)}var Ir=()=>({device:wu(),remember:!0});function Mi(e){let t=Re();t?.account.id===e.id&&Xt({...t,account:e})}function wu(){let e=o=>o.find(r=>navigator.userAgent.includes(r)),t=e(["Edg","Firefox","Chrome","Safari"])?.replace("Edg","Edge"),n=e(["Android","iPhone","iPad","Windows","Mac","Linux"]);return n?t?s("{browser} on {system}",{browser:t,system:n}):s("A browser on {system}",{system:n}):t??s("A browser")}var Mr=35e3,Ni=new Set,Pi=()=>Ni.size>0;async function Ro(e,t,n){let o=r=>{Ni[r?"add":"delete"](e),A()};for(let r=0,a=!0;!n.aborted;a=!1){for(;document.hidden&&!n.aborted;)await ht(Mr);let i=$u(n);try{let c=await e.connect(t,i.signal);o(!1),a||e.onResume();for await(let l of vu(c,i.heard))t=l.id,e.onItem(JSON.parse(l.data))}catch(c){if(c instanceof L&&!c.isPassing){e.onRefusal?.(c);break}c instanceof L?!n.aborted&&!document.hidden&&o(!0):reportError(c)}finally{i.close()}r=i.hasLasted()?0:r+1,n.aborted||await ht(Sr(r))}o(!1)}function $u(e){let t=new AbortController,{signal:n}=t,o=Date.now(),r=0,a=()=>{clearTimeout(r),t.abort()},i=()=>{clearTimeout(r),r=setTimeout(a,Mr)};return i(),e.aborted&&a(),e.addEventListener("abort",a,{signal:n}),addEventListener("offline",a,{signal:n}),document.addEventListener("visibilitychange",a,{signal:n}),{signal:n,close:a,heard:i,hasLasted:()=>Date.now()-o>Mr}}async function*vu(e,t){let n=e.body?.pipeThrough(new TextDecoderStream).getReader();for(let o="";;){let r=await n?.read().catch(()=>null);if(!r||r.done)return;t();let a=(o+r.value).split(`

`);o=a.pop()??"";for(let i of a){let c=i.split(`
`),l=p=>c.find(f=>f.startsWith(p))?.slice(p.length),[u,h]=[l("id: "),l("data: ")];u&&h&&(yield{id:u,data:h})}}}var zn=500,Zn=class{#t=new Map;#e=0;async count({last_notification_id:t,unread_notifications:n}){if(n<2)return n;let o=Number(t),r=o-Math.min(n,zn);if(this.#e<o){let a=String(Math.max(r,this.#e)),{items:i}=await g("GET /v1/me/notifications",{after:a,limit:zn});for(let c of i)this.#t.set(qt(c),Number(c.id));this.#e=o}return[...this.#t.values()].filter(a=>a>r).length}};var bu=6e4,[ku,_u]=[3e3,2e4],cn={games:[],last_notification_id:"0",unread_notifications:0},Ct=cn,Li=new Zn,Bo=0,[Ri,Nr]=[0,Date.now()],ln=new Map,Bi=Promise.resolve(),Di=new EventTarget,Yi=ft(Tu),J={get unread(){return Bo},gamesAwaitingMe:()=>Ct.games.filter(e=>e.your_turn),refresh:()=>Yi().then(A,()=>{}),whenKnown:()=>Bi,async markRead(e){await g("POST /v1/me/notifications/read",{},{through:e}).catch(()=>{}),await J.refresh()},whenToldOf:(e,t,n)=>Di.addEventListener(e,t,{signal:n}),whenAnyComes(e,t){(!ln.has(e)||ln.get(e)?.aborted)&&(Nr=Date.now()),t.aborted||ln.set(e,t)}};function ji(e){let t=new AbortController,n=()=>{t.abort(),t=new AbortController,[Ct,Li,Bo]=[cn,new Zn,0],k()&&Su(e,t.signal).catch(()=>{})};n(),Ut(n),setInterval(()=>xu()&&J.refresh(),1e3)}function xu(){let e=Date.now()-Ri;if(document.hidden)return e>=bu;let t=Math.min(_u,Math.max(ku,(Date.now()-Nr)/10));return Hi().length>0&&e>=t}function Hi(){for(let[e,t]of ln)t.aborted&&ln.delete(e);return[...ln.keys()]}var Ci=({games:e,last_notification_id:t})=>[t,...e.map(n=>`${n.id}:${n.last_event_seq}`).sort()].join();async function Tu(){Ri=Date.now();let e=k()?.id,t=e?await g("GET /v1/me/overview",{}):cn;if(e!==k()?.id)return;let n=t!==cn&&(Ct===cn||Ci(t)!==Ci(Ct));if(Ct=t,n){Nr=Date.now();for(let o of Hi())o()}Au()}var Au=ft(async()=>{let e=Ct,t=await Li.count(e).catch(()=>Bo);Ct===e&&(Bo=t),A()});async function Su(e,t){await(Bi=J.refresh()),Ct===cn&&await Pt(Yi,t),A();let n=[],o=ft(async()=>{let a=n.splice(0);await J.refresh();for(let l of a.filter(Ou))e(l).catch(()=>{});let i=a.filter(l=>qt(l)===location.pathname),c=i.at(-1);c&&Ct.unread_notifications<=i.length+Eu(c)&&i.length===a.length&&await J.markRead(c.id)});await Ro({connect:(a,i)=>jt("GET /v1/me/stream",{after:a},i),onItem:a=>{n.push(a),a.game_id&&Di.dispatchEvent(new Event(a.game_id)),o()},onResume:o},Ct.last_notification_id,t)}function Ou({type:e,game_id:t}){let n=Ct.games.find(({id:o})=>o===t);return e==="invited"?n?.your_status==="invited":e==="deadline_near"||e==="vacation_ended"?n?.your_turn:!t||n}var Eu=e=>Number(Ct.last_notification_id)-Number(e.id);var E=e=>m`<svg class="icon" aria-hidden="true"><use href="#icon-${e}" /></svg>`;var Iu=6e3,Mu=2,qe=[];function W(e,t){let n={message:e,page:t};qe=[...qe.filter(r=>r.message!==e||r.page!==t),n].slice(-Mu),A(),setTimeout(()=>Wi(n),Iu)}function Wi(e){qe=qe.filter(t=>t!==e),A()}function Gi(){return qe=qe.filter(({page:e})=>e!==location.pathname),ct(qe,e=>e,e=>m`<p class="toast">
        <span>${e.message}</span>
        ${e.page?m`<a href=${e.page}>${s("Open")}</a>`:d}
        <button aria-label=${s("Dismiss the message")} @click=${()=>Wi(e)}>
          ${E("x")}
        </button>
      </p>`)}var Nu=5e3,Xn=new Map,Pr=new AbortController,Do=()=>`turn.${k()?.id}.`;function Ui(){let e=()=>{for(let t of Un(Do()))jo(t)?.catch(()=>{})};e(),Ut(()=>{Pr.abort(),Pr=new AbortController,Xn.clear(),e()})}function Fi(e,t){return it(Do()+e,{key:Or(),turn:t,at:Date.now()}),jo(e)}var qi=e=>at(Cr(e)),Yo=e=>it(Cr(e),null),Cr=e=>`lost-turn.${k()?.id}.${e}`;function jo(e){let t=at(Do()+e);if(t)return Xn.has(t.key)||Xn.set(t.key,Pu(e,t)),Xn.get(t.key)}async function Pu(e,{key:t,turn:n,at:o=0}){let[r,a]=[Do()+e,Cr(e)],i=()=>at(r)?.key===t&&it(r,null),c=()=>g("POST /v1/games/{game_id}/turns",{game_id:e},n,t);try{let l=await Pt(c,Pr.signal,Lu);return i(),J.refresh(),l}catch(l){if(!(l instanceof L))throw l;if(i(),o<performance.timeOrigin||Date.now()-o>Nu){let u=Cu(l);it(a,u),W(u,`/games/${e}`)}throw l}finally{Xn.delete(t)}}var Cu=({status:e,message:t})=>e===409?s("A turn that you made while offline was not played. The game had moved on when it arrived."):s("A turn that you made while offline was not played. {why}",{why:t}),Lu=e=>Ue(e)&&e.status!==500;var Lr=new Map,Ho=class{items=[];next=null;#t=1;#e=Promise.resolve();constructor(t){this.read=t}extend(){return this.#o(async()=>{this.next&&(Object.assign(this,await this.#n(this)),this.#t++)})}refresh(){return this.#o(async()=>{let t=await this.read(null);for(let n=1;n<this.#t&&t.next;n++)t=await this.#n(t);[this.items,this.next]=[t.items,t.next]})}async#n(t){let{items:n,next:o}=await this.read(t.next);return{items:[...t.items,...n],next:o}}#o(t){return this.#e=this.#e.then(t,t)}};async function vt(e,t){let n=JSON.stringify([e,t]),o=Lr.get(n)??new Ho(Ki(e,t));return Lr.set(n,o),await o.refresh(),o}var Vi=()=>Lr.clear();async function P(e,t,n=200){let o=new Ho(Ki(e,{...t,limit:n}));await o.refresh();for(let r=n;o.next&&o.items.length===r;r+=n)await o.extend();return o.items}var Ki=(e,t)=>n=>g(e,n?{...t,after:n}:t);var Rr=new Map;function Br(e,t){let n=Rr.get(e)??t();return Rr.set(e,n),n.catch(()=>Rr.delete(e)),n}var G=()=>Br("titles",()=>P("GET /v1/titles",{})),se=()=>Br("notifications",()=>g("GET /v1/notification-options",{}));function Ji({map_url:e,title:t,options:n}){let o={title:t,map:n.map,edition:e.slice(e.lastIndexOf("/")+1)};return Br(e,()=>g("GET /v1/titles/{title}/maps/{map}/editions/{edition}",o))}var zi=()=>"serviceWorker"in navigator&&"PushManager"in window,Wo=()=>at(`push.${k()?.id}`);async function Zi(){let e=o=>new L({status:403,detail:o});if(await Notification.requestPermission()!=="granted")throw e(s("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:n}=await Xi().catch(o=>{throw o instanceof L?o:e(s("This browser's push service did not answer."))});n||await Qi(t,{active:!0})}async function Go(){Wo()&&Notification.permission==="granted"&&await Xi()}async function Xi(){let{vapid_public_key:e}=await se(),{pushManager:t}=await navigator.serviceWorker.ready,n=await t.getSubscription();n&&Ru(n)!==e&&await n.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await g("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await Bu(Wo(),a);return it(`push.${k()?.id}`,i.id),i}function Ru({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function Bu(e,t){if(!e||e===t.id)return t;let n=(await P("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!n)return t;let o=!!n.last_error,r=await Qi(t.id,{types:n.types,active:n.active||o});return await g("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Qi=(e,t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var Qn=e=>new URL(`../${e}`,import.meta.url).href,Uo=e=>fetch(Qn(e)).then(t=>t.ok?t.json():null).catch(()=>null);var z=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),O=({from:e,to:t},n=.5)=>({x:e.x+n*(t.x-e.x),y:e.y+n*(t.y-e.y)}),ot=(e,t,n)=>Math.max(t,Math.min(n,e));function tc(e,t){let{from:n,to:o}=t,r=(e.x-n.x)*(o.x-n.x)+(e.y-n.y)*(o.y-n.y);return z(e,O(t,ot(r/(z(n,o)**2||1),.2,.8)))}function re(e,t){let[n,o]=[void 0,1/0];for(let r of e){let a=t(r);a<o&&([n,o]=[r,a])}return n}function $e(e,t){let[n,o]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...n)-t,Math.min(...o)-t];return{x:r,y:a,width:Math.max(...n)+t-r,height:Math.max(...o)+t-a}}var St=e=>e.map(({from:t,to:n})=>`M${tt(t)}L${tt(n)}`).join(""),Dr=e=>`M${e.map(tt).join("L")}`,tt=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,Ht=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,ae=({x:e,y:t},n,o)=>({x:e-n/2,y:t-o/2,width:n,height:o}),ve=(e,t)=>t.filter(({x:n,y:o,width:r,height:a})=>e.x<n+r&&n<e.x+e.width&&e.y<o+a&&o<e.y+e.height).length;function to(e,t){let[n,o]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[l,u]=[(e.width+c)/2,(e.height+c)/2],[h,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+h/2-n)>l+Math.abs(h)/2||Math.abs(a.y+p/2-o)>u+Math.abs(p)/2)continue;Math.abs((n-a.x)*p-(o-a.y)*h)<=l*Math.abs(p)+u*Math.abs(h)&&r++}return r}var be=(e,t)=>e.map(({from:n,to:o})=>({from:n,to:o,width:t})),Ve=e=>({from:e,to:e}),Fo=(e,{x:t,y:n,width:o,height:r})=>t>=e.x&&n>=e.y&&t+o<=e.x+e.width&&n+r<=e.y+e.height,eo=(e,t,n=0)=>({...t,x:ot(t.x,e.x+n,e.x+e.width-t.width-n),y:ot(t.y,e.y+n,e.y+e.height-t.height-n)});var Du={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Yr=new Map;async function qo({title:e,key:t}){let n=`${e}-${t}`;if(!Du[e]?.includes(t)||Yr.has(n))return;let o=await Uo(`scenery/${n}.json`);o&&Yr.set(n,o)}function ec({map:e,ground:t}){let n=Yr.get(`${e.title}-${e.key}`);return n?S`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:Yu(t.links)}function Yu(e){let t=e.map(({from:o,to:r})=>z(o,r)).sort((o,r)=>o-r),n=Math.max(.9*t[t.length>>1],60);return S`
    <path class="island-shallows" d=${St(e)} stroke-width=${n+16} />
    <path class="island" d=${St(e)} stroke-width=${n} />
  `}var jr=()=>at("theme")??"auto";function nc(e){it("theme",e),Hr()}function Hr(){document.documentElement.dataset.theme=jr()}var Vo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var oc=3,Ko=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:n,width:o,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/o,a/r,oc/2);return{x:t+o/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:n,y:o,scale:r}=this.shot){return{x:(t.x-n)*r+this.width/2,y:(t.y-o)*r+this.height/2}}toBoard(t){let{x:n,y:o,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+n,y:(t.y-this.height/2)/r+o}}moved(t,n,o){let{x:r,y:a}=this.toBoard(t),i=ot(o,this.whole.scale,oc);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(t,n){let{x:o,y:r,width:a,height:i}=$e(t,70),c=Math.min(n,this.width/a,this.height/i);return{x:o+a/2,y:r+i/2,scale:c}}#e({x:t,y:n,scale:o}){let r=this.whole,a=Math.min(60,400*Math.max(0,o/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/o),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/o);return{x:ot(t,r.x-i,r.x+i),y:ot(n,r.y-c,r.y+c),scale:o}}};var sc={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},rc={PageDown:1,n:1,PageUp:-1,p:-1},ac=(e,t)=>re(e,n=>z(O(n),t));function ic(e,t,n){if(e in rc)return n.at((n.indexOf(t)+rc[e])%n.length);if(!(e in sc))return;let[o,r]=[sc[e],O(t)];return re(n,i=>{let{x:c,y:l}=O(i),u=(c-r.x)*o.x+(l-r.y)*o.y,h=Math.abs((c-r.x)*o.y-(l-r.y)*o.x);return u>1?u+2*h:1/0})??t}var ju=8;function cc(e,t){let n=new Map,o=!1;function r({clientX:a,clientY:i}){let{left:c,top:l}=e.getBoundingClientRect();return{x:a-c,y:i-l}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),o=n.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(o||=z(i,c)>ju))return;let l=[...n].find(([h])=>h!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!l)return t.move(i,c,1);let u=z(l,c)/(z(l,i)||1);t.move(O({from:i,to:l}),O({from:c,to:l}),u)}),e.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!o&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var Hu=Array.from({length:16},(e,t)=>{let n=t*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:t%4?1.5:0}}),Wu={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},Gu=.3,Uu=1e3,Fu=.3,lc=document.createElement("canvas").getContext("2d");function mc({names:e,ground:t,cityRadius:n,keepClear:o,betterClear:r},a,i){let{scale:c}=a.shot,l=M=>Wr(M,n,c),u=({x:M,y:_})=>({x:M*c,y:_*c}),[h,p]=[o,r].map(M=>M.map(({from:_,to:Y,width:C})=>({from:u(_),to:u(Y),width:C*c}))),f=e.map(M=>ae(u(M.at),1.5*l(M),1.5*l(M))),{width:$,height:y}=t.bounds,v=ae(u(a.whole),Math.max($*c,a.width),Math.max(y*c,a.height)),x=a.toScreen({x:0,y:0}),T={x:-x.x,y:-x.y,width:a.width,height:a.height},N=[],I=[{...i,x:i.x-x.x,y:i.y-x.y}],D=M=>2*ve(M,I)+ve(M,f)+to(M,h);for(let M of e.toSorted((_,Y)=>+Y.wanted-+_.wanted)){if(!M.wanted&&c<Fu)continue;let _=ot(14*c,M.wanted?11:t.leastNameSize,15),Y=M.wanted&&Fo(T,ae(u(M.at),0,0)),C=qu(M,u(M.at),l(M),_).map(R=>({...R,box:eo(Y?T:v,R.box,2)})),ut=re(C,({box:R,cost:Ce})=>Ce+Uu*D(R)+(M.wanted?12:4)*to(R,p));!ut||!M.wanted&&D(ut.box)||(N.push({name:M,box:ut.box,size:_}),I.push(ut.box))}return N}var Wr=({wanted:e},t,n)=>e?Math.max(1.4*t*n,8):t*n;function qu({text:e,wanted:t},n,o,r){lc.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[lc.measureText(e).width+2*a,r+a];return Wu[t?"wanted":"plain"].flatMap(l=>Hu.map(({right:u,below:h,cost:p})=>{let f=o+1.5+l,$=n.x+u*f+ot(1.5*u,-1,1)*i/2,y=n.y+h*f+ot(3*h,-1,1)*c/2;return{box:ae({x:$,y},i,c),cost:p+Gu*l}}))}var Vu=12;function dc(e,t,n,o){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},l=e.map(({name:v,box:x,size:T})=>{let N={...x,x:x.x+i.x,y:x.y+i.y};return{name:v,size:T,box:N,city:t.toScreen(v.at)}}),u=l.filter(({name:v})=>v.wanted),h=u.filter(({city:v})=>Fo(c,ae(v,0,0))),p=u.filter(v=>!h.includes(v)),f=[o];for(let v of h)f.push(v.box=eo(c,v.box,2));for(let v of p){let x=v.box=eo(c,v.box,Vu),T=Math.sign(a/2-x.y)||1;for(;ve(x,f);)x.y+=T*(x.height+2);f.push(x)}let $=u.map(({box:v})=>v);return[l.filter(({name:v,box:x})=>!v.wanted&&!ve(x,$)).map(v=>S`<g class="name">${hc(v)}</g>`),h.map(v=>S`<g class="name wanted ${v.name.kind}">${Ku(v,Wr(v.name,n,t.shot.scale))}${uc(v)}</g>`),p.map(v=>S`<g class="name wanted away ${v.name.kind}">${Ju(v)}${uc(v)}</g>`)]}var hc=({name:e,box:t,size:n})=>S`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${n}>${e.text}</text>`;function uc(e){let{x:t,y:n,width:o,height:r}=e.box;return S`<rect x=${t} y=${n} width=${o} height=${r} rx="4" />${hc(e)}`}var pc=({box:e,city:t})=>({x:ot(t.x,e.x,e.x+e.width),y:ot(t.y,e.y,e.y+e.height)});function Ku(e,t){let n={from:e.city,to:pc(e)},o=O(n,Math.min(1,t/z(n.from,n.to)));return S`<path class="leader" d=${St([{...n,from:o}])} />`}function Ju(e){let t=pc(e),n=`translate(${tt(t)}) rotate(${Ht(t,e.city)})`;return S`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var mn=(e,t,n)=>S`
  <g class="tag ${n}" transform="translate(${tt(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function un(e,{x:t,y:n},o){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${n}px`;return S`<g class="arriving" .style=${r}>${o}</g>`}var Jo=(e,t)=>S`
  <path class="verdict-mark better" d=${St(t)} />
  <path class="verdict-mark played" d=${St(e)} />
`,zo=(e,t)=>[...e.slice(-1).map(n=>({at:O(n),text:s("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(n=>({at:O(n),text:s("Better"),wanted:!0,kind:"better"}))],fc=e=>S`
  <g class="beacon" transform="translate(${tt(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var gc="Enter",Zo=Object.assign(document.createElement("div"),{className:"tap-cover"}),no=0,Gr=null,dn=0;function yc(){addEventListener("input",()=>dn=0),addEventListener("click",zu,{capture:!0}),addEventListener("focusin",()=>no&&Fr()),addEventListener("close",()=>no&&Fr(),{capture:!0}),addEventListener("keydown",e=>{e.key!==gc&&e.key!==" "&&(dn=0),e.repeat&&e.key===gc&&Ur(e.target)&&e.preventDefault()})}function wc(e){e===Gr?$c():dn&&(dn=performance.now()+450)}var Ur=e=>e instanceof Element&&e.closest("a, button:not(.repeats)")!==null;function zu(e){let{target:t,detail:n,clientX:o,clientY:r,isTrusted:a}=e;if(t===Zo)return;let i=a&&!n&&Ur(t);if(i&&performance.now()<dn)return e.preventDefault(),e.stopPropagation();dn=i?performance.now()+450:0,Gr=n&&Ur(t)?t.closest("a, button"):null,Gr&&(Object.assign(Zo.style,{left:`${o}px`,top:`${r}px`}),$c())}function $c(){clearTimeout(no),no=setTimeout(()=>{no=0,Zo.remove()},450),Fr()}var Fr=()=>(document.querySelector("dialog[open]")??document.body).append(Zo);var ke=(e,t,n)=>({title:e,view:()=>m`
    <section class="card narrow centred">
      <h1>${e}</h1>
      <p>${t}</p>
      <div class="actions">${n}<a class="button" href="/">${s("Go to the start")}</a></div>
    </section>
  `});function gt(e,t=""){let n=location.pathname.split("/")[1],o=m`<a class="button primary" href=${dt("/sign-in")}>${s("Sign in")}</a>`;if(e===0)return ke(s("No connection"),s("This page will open by itself once you are back."));let r=e===401||e===404&&n==="games";if(r&&_o())return{...ke(s("You have been signed out"),s("Sign in to go on from here."),o),tellsOfSigningOut:!0};if(e===401)return ke(s("Sign in first"),s("This page belongs to an account."),o);if(e!==404)return ke(s("That did not work"),t);let[a,i]=Zu(n);return ke(a,i,r&&(k()?.guest??!0)?o:d)}function Zu(e){let t=k()?.username;if(e==="games"){let n=t?s("It is private and {name} has no seat in it, or the link is incomplete.",{name:t}):s("It is private, or the link is incomplete. If you play in it, sign in.");return[s("You cannot see this game"),n]}if(e==="players"||location.pathname.includes("/members/")){let n=s("The account has been deleted, or was a guest's who has since signed up.");return[s("No such player"),n]}return e==="ladders"?[s("No such ladder"),s("It has been deleted, or the link is incomplete.")]:[s("Nothing here"),s("The link may be old or incomplete.")]}function vc(e){let t=b(s("Sign out"),()=>Ei().then(V)),n=k()?.guest?s("A guest who signs out cannot come back."):"";return ke(s("Account suspended"),`${e} ${n}`.trim(),t)}var Xo=new Set,Qo=()=>history.state==="extra",bc=()=>Qo()?location.href:null,qr=bc();function Ke(e){Xo.add(e),Qo()||history.pushState("extra",""),qr=location.href}var _e=e=>Xo.delete(e);function Vr(){qr=bc();for(let e of Xo)e()}function kc(){let[e,t]=[qr===location.href,!Xo.size];return Vr(),e&&t&&history.back(),e}var Xu=3e3,Qu=15e3,xc={},_c=new AbortController,xe={page:null,key:"",isLoading:!1},Jr=()=>xe;function Tc(e){return xc=e,addEventListener("popstate",()=>kc()||ts()),addEventListener("click",od),ts()}function Z(e,{replace:t=!1}={}){return new URL(e,location.href).href===location.href||history[t||Qo()?"replaceState":"pushState"](null,"",e),Vr(),xe.isLoading=!0,A(),ts()}var V=ft(()=>ts({isReload:!0}));function Lt(e){if(e.aborted)return;let t=()=>document.hidden||V(),n=setInterval(t,Qu);document.addEventListener("visibilitychange",t,{signal:e}),e.addEventListener("abort",()=>clearInterval(n))}async function ts({isReload:e=!1}={}){e&&=Kr()===xe.key,e||Vi(),_c.abort();let{signal:t}=_c=new AbortController,n=await td(t,e).catch(a=>{let i=nd(a,t);return e&&Ue(a)&&Kr()===xe.key?xe.page:i});if(t.aborted)return;let o=Kr(),r=!!xe.page&&o!==xe.key;Object.assign(xe,{page:n,key:o,isLoading:!1}),Mo(),r&&(scrollTo(0,0),_r("main"))}var Kr=()=>`${location.pathname} ${k()?.id}`;async function td(e,t){await Ti();for(let[n,o]of Object.entries(xc)){let r=location.pathname.match(`^${n.replace(/:(\w+)/g,"(?<$1>[^/]+)")}/?$`);if(!r)continue;let a=Object.entries(r.groups??{}),i=Object.fromEntries(a.map(([c,l])=>[c,ed(l)]));return o({params:i,query:new URLSearchParams(location.search),signal:e,isReload:t})}return gt(404)}var ed=e=>new URLSearchParams(`part=${e}`).get("part")??"";function nd(e,t){return e instanceof L?e.isSuspension?vc(e.message):(e.isPassing&&ht(Xu).then(()=>t.aborted||V()),gt(e.status,e.message)):(t.aborted||reportError(e),gt(500,s("This page could not be shown. Try loading it again.")))}function od(e){let t=e.target instanceof Element?e.target.closest("a[href]"):null,n=e.ctrlKey||e.metaKey||e.shiftKey||e.altKey;!(t instanceof HTMLAnchorElement)||n||t.origin!==location.origin||t.target||t.download||(e.preventDefault(),Z(t.href))}var b=(e,t,n={})=>m`
  <button
    type="button"
    class="button ${n.kind??""} ${n.repeats?"repeats":""}"
    aria-label=${n.label??d}
    title=${e?d:n.label}
    aria-pressed=${n.pressed??d}
    aria-disabled=${n.disabled?"true":d}
    @click=${o=>n.disabled||zr(o,t)}
  >
    ${n.icon?E(n.icon):d}${e}
  </button>
`,hn=(e,t)=>m`<span class="picture" aria-hidden="true">${e}</span><span class="unseen">${t}</span>`,yt=(e,t,n,o={})=>b("",n,{kind:"quiet square",icon:e,label:t,...o}),rt=(e,t,n)=>b(e,U(t),n),U=e=>async(...t)=>{try{await e(...t)}catch(n){throw n instanceof L&&[404,409].includes(n.status)&&await V(),n}await V()},_t=e=>e.next?b(s("Show more"),()=>e.extend(),{kind:"quiet"}):d;async function zr(e,t,n=({message:o})=>W(o)){let o=e.currentTarget;if(o.hasAttribute("aria-busy"))return;o.setAttribute("aria-busy","true");let r=e instanceof SubmitEvent?e.submitter:o;try{let a=t();A(),await a}catch(a){if(a instanceof L)n(a);else if(!(a instanceof DOMException&&a.name==="AbortError"))throw a}finally{o.removeAttribute("aria-busy"),r&&wc(r),A()}}var Zr=40,pn=1.6,Ac=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function Sc(e,{links:t,reach:n}){for(let o of[0,.25,.5,.75,1]){e.footroom=o*Zr;let{whole:r}=e,a=t.map(({from:c,to:l})=>({from:e.toScreen(c,r),to:e.toScreen(l,r),width:2*n*r.scale})),i=Ac.find(c=>!to(Xr(c,e,1),a));if(i)return i}return Ac[0]}function Xr({isRight:e,isLow:t},n,o=n.isZoomed?3:1){let[r,a]=[o*Zr,Zr];return{x:e?n.width-r:0,y:t?n.height-a:0,width:r,height:a}}var Oc=({isRight:e,isLow:t},n,o)=>m`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${yt("plus",s("Zoom in"),()=>o(pn),{repeats:!0})}
    ${n?[yt("minus",s("Zoom out"),()=>o(1/pn),{repeats:!0}),yt("maximize",s("Show the whole board"),()=>o(0))]:d}
  </div>
`;var Qr=24,sd=16,rd=220,Ec=["Enter"," "],Ic={"+":pn,"=":pn,"-":1/pn,0:0},fn=e=>m`<game-board class="board" .scene=${e}></game-board>`,ie=e=>document.querySelector("game-board")?.lookAt(e),ta=class extends HTMLElement{#t=new Ko;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=null;#i="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),cc(this,{move:(t,n,o)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,n,this.#t.shot.scale*o),this.#c()},tap:(t,n)=>this.#h(t,n)})}#l=()=>{this.#o.key="",this.#c()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t,this.#i=JSON.stringify([t.names,t.keepClear,t.betterClear]),this.#c()}lookAt(t){let n=this.#t,o=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>Qr;!n.isZoomed||t.every(r=>o(n.toScreen(r)))||this.#y(n.framing(t,n.shot.scale))}#d(){let[{focus:t=[],ground:n},o]=[this.#e,this.#t],r=t.length?o.framing(t,.75*n.fingerScale):o.whole;o.shot=r.scale>1.25*o.whole.scale?r:o.whole,this.#a=o.width===1}#c(){let[t,n]=[this.#e,this.#t],o=this.#r??=Sc(n,t.ground);this.#a&&this.#d();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Xr(o,n)],c=[a.x,a.y].map($=>Math.round($/sd)),l=[r,c,n.width,n.height,this.#i].join();l!==this.#o.key&&(this.#o={key:l,placed:mc(t,n,i)});let u=this.#m(),h=`translate(${tt(a)}) scale(${r})`,p=u?s("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=m`
      ${Oc(o,n.isZoomed,$=>this.#w($))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${u?"true":d}
        aria-activedescendant=${u?`target-${u.id}`:d}
        @keydown=${$=>this.#f($)}
      >
        <g transform=${h} aria-hidden="true">
          ${ee([t.ground],()=>ec(t))} ${ee([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${dc(this.#o.placed,n,t.cityRadius,i)}
        </g>
        <g transform=${h} role="none">
          ${ee([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?fc(t.beacon):null}</g>
          ${u?S`<path class="cursor" aria-hidden="true" d=${St([u])} />`:null}
        </g>
      </svg>
    `;We(f,this)}#p(){return ct(this.#e.targets,({id:t})=>t,t=>S`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${O(t).x} cy=${O(t).y} r="9"
        @click=${({detail:n})=>n||this.#g(t)}
      />`)}#m(){let{targets:t,names:n}=this.#e,o=n.find(({wanted:r})=>r)?.at??this.#t.shot;return ac(t,this.#n??o)}#h(t,n){let[o,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:l}]=[o.toBoard(t),o.shot],u=Math.max(Qr/l,16),h=re(r,p=>{let f=tc(c,p);return f<u?f:1/0});this.#g(h,h?void 0:this.#$(t)),n&&h&&!i&&l<.75*a.fingerScale&&this.#y(o.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&Ec.includes(t.key))return;let n=this.#m(),o=n&&ic(t.key,n,this.#e.targets);if(o)this.#n=O(o),this.#c(),this.lookAt([this.#n]);else if(n&&Ec.includes(t.key))this.#g(n);else if(t.key in Ic)this.#w(Ic[t.key]);else return;t.preventDefault()}#$(t){let n=this.#t.toScreen({x:0,y:0}),o=ae({x:t.x-n.x,y:t.y-n.y},1,1),r=({name:a,box:i})=>ve(o,[i])||z(t,this.#t.toScreen(a.at))<Qr;return this.#o.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,n){t&&(this.#n=O(t)),this.#e.choose?.(t?.id??null,n),A()}#w(t){let n=this.#t,o={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):o;this.#y(n.moved(r,o,n.shot.scale*t))}#y(t){let[n,o]=[this.#t.shot,performance.now()],r=()=>{let a=Vo()?1:(performance.now()-o)/rd,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(t.scale-n.scale);this.#t.shot={...O({from:n,to:t},i),scale:c},this.#c(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",ta);var ce=e=>e.name.split(": ").at(-1)??e.name;function le(e,t){let n=e.find(o=>o.key===t);return n?ce(n):t}var oo=(e,{options:t})=>e.maps.find(({key:n})=>n===t.map)?.name??t.map;function ea(e,t,n){if(t.key==="map")return oo(e,{options:{map:String(n)}});if(typeof n=="boolean")return n?s("Yes"):s("No");let o=t.choice_labels;return n===null?s("No limit"):o?.[String(n)]??String(n)}var es=(e,t)=>e.options.map(n=>[n.label,ea(e,n,t[n.key])]),me=(e,t)=>m`<li><b>${e}</b> ${t}</li>`;var Kt=(e,t)=>m`<img class=${t} alt="" src=${Qn(`covers/${e}.svg`)} />`;var na=(e,t)=>m`<div class="shelf">
    ${e.map(n=>ad(n,!t.some(o=>o.title===n.key)))}
  </div>`;function ad(e,t){let{key:n,name:o,description:r}=e,a=m`<a class="button ${t?"primary":""}" href="/learn/${n}"
    >${s("Learn to play")}</a
  >`,i=b(s("Play a bot"),()=>so(e),{kind:t?"":"primary",label:s("Play a bot at {title}",{title:ce(e)})});return m`
    <section class="card title-card" aria-label=${o}>
      ${Kt(n,"banner")}
      <h2>${o}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${n}">${s("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${s("Rules")}</a>
      </div>
    </section>
  `}async function so({key:e},t="normal"){await oe();let o=await g("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await Z(`/games/${o.id}`)}var gn=(e,t,n,o,r)=>m`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${E("arrow-left")}</a>
    <h1>${n} <small>${o}</small></h1>
    ${r}
  </header>
`;var Ot=60,Et=60*Ot,H=24*Et,id=ne==="en"?"en-GB":ne,Mc=navigator.languages.find(e=>e.startsWith(ne))??ne,cd=new Intl.ListFormat(id),et=e=>cd.format(e),ro=e=>e.toLocaleString(ne,{style:"percent"});function ns(e){return e>.99?s("over {percent}",{percent:ro(.99)}):e<.01?s("under {percent}",{percent:ro(.01)}):ro(e)}function Te(e){let t={one:mt("ordinal, one","{place}st",{place:e}),two:mt("ordinal, two","{place}nd",{place:e}),few:mt("ordinal, few","{place}rd",{place:e})},n=new Intl.PluralRules(ne,{type:"ordinal"}).select(e);return t[n]??mt("ordinal, other","{place}th",{place:e})}var ue=[{seconds:H,name:s("days"),counted:e=>w("{count} day","{count} days",e)},{seconds:Et,name:s("hours"),counted:e=>w("{count} hour","{count} hours",e)},{seconds:Ot,name:s("minutes"),counted:e=>w("{count} minute","{count} minutes",e)},{seconds:1,name:s("seconds"),counted:e=>w("{count} second","{count} seconds",e)}];function de(e){let t=o=>e===o||e>=(o>Ot?2:1)*o,n=ue.find(o=>t(o.seconds))??ue[3];return n.counted(Math.max(0,Math.floor(e/n.seconds)))}var Ae=e=>(Date.parse(e)-xi())/1e3;function ao(e){let t=Math.max(0,Ae(e)),[n,o,r,a]=[t/H,t%H/Et,t%Et/Ot,t%Ot].map(Math.floor);return n?s("{days}d {hours}h left",{days:n,hours:o}):o?s("{hours}h {minutes}m left",{hours:o,minutes:r}):r?s("{minutes}m {seconds}s left",{minutes:r,seconds:a}):s("{seconds}s left",{seconds:a})}function xt(e){let t=-Ae(e);return t<Ot?s("just now"):s("{time} ago",{time:de(t)})}var K=e=>new Date(e).toLocaleDateString(Mc,{dateStyle:"medium"}),yn=e=>new Date(e).toLocaleString(Mc,{dateStyle:"medium",timeStyle:"short"});function Jt({bank_seconds:e,increment_seconds:t}){let[n,o]=[e,t].map(de);return t?s("{bank}, plus {increment} a turn",{bank:n,increment:o}):s("{bank} for the whole game",{bank:n})}var oa="guest-",Se=e=>"ABCDEF"[e],It=e=>m`<span class="badge seat-${e}">${Se(e)}</span>`;function j(e,t,{hasBadge:n=!1}={}){let{username:o,bot_level:r}=e.seats[t];if(t===e.you)return s("You");if(o)return o;if(!r)return s("Open seat");let a=e.seats.filter(c=>!c.username&&c.bot_level===r),i=wn(r);return a.length>1&&!n?s("{bot} {letter}",{bot:i,letter:Se(t)}):i}var wn=e=>({easy:s("Easy bot"),normal:s("Normal bot"),expert:s("Expert bot")})[e]??s("Bot"),Rt=({status:e})=>({resigned:s("resigned"),forfeited:s("forfeited")})[e],io=e=>e.startsWith(oa)?m`<small>${oa}</small>${e.slice(oa.length)}`:e,zt=(e,t)=>et(t.map(n=>j(e,n))),Mt=(e,t)=>m`<span class="seat-label"
    >${It(t)}<bdi>${io(j(e,t,{hasBadge:!0}))}</bdi></span
  >`,Je=({status:e,seats:t})=>e==="open"&&t.some(n=>n.status==="invited"&&n.account_id===k()?.id),$n=({away_until:e})=>e&&Ae(e)>0?e:null;function os({seats:e}){let t=e.flatMap(({username:o,account_id:r})=>o&&r!==k()?.id?o:[]),n=e.flatMap(({username:o,bot_level:r})=>!o&&r?r:[]);return et([...t,...n.length>1?[w("{count} bot","{count} bots",n.length)]:n.map(wn)])}var vn=(e,t,n,o)=>m`
  <ul class="players of-${e.seats.length}" aria-label=${s("Players")}>
    ${e.seats.map(r=>{let a=n.includes(r.seat);return m`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${It(r.seat)}
          <span class="who">
            <bdi>${io(j(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?m`<span class="unseen">${s("to play")}</span>`:d}
            ${ld(r)}
          </span>
          <span class="figures">${o.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function ld(e){return Rt(e)?m`${E("flag")}<span class="unseen">${Rt(e)}</span>`:$n(e)?m`${E("tree-palm")}<span class="unseen">${s("on vacation")}</span>`:d}var md={last_train:s("A player placed their last train."),max_rounds:s("That was the last round."),out_of_points:s("A player ran out of points."),sixth_ticket:s("A player completed six tickets."),stalemate:s("No more routes were being claimed.")},ud={agreed:s("The players agreed to cancel it."),annulled:s("An admin annulled it."),called_off:s("It was called off."),declined:s("An invitation was declined."),expired:s("Its seats were not taken in time."),ladder_deleted:s("Its ladder was removed."),unplayed:s("It was ended before anyone still in it had moved.")};function bn(e){let{result:t,you:n}=e;if(e.annulled)return s("Annulled");if(!t)return s("Cancelled");let o=t.ranks.flatMap((r,a)=>r===1?a:[]);return o.length===t.ranks.length?s("A draw"):n!==null&&o.includes(n)?o.length>1?s("A shared win"):s("You won"):w("{names} won","{names} won",o.length,{names:zt(e,o)})}function Nc(e,t){return t==="players_left"?dd(e):t!=="adjudicated"?md[t]:e.ladder_id?s("The season's close or an admin ended the game early, so the scores stood as they were."):s("An admin ended the game early, so the scores stood as they were.")}function Pc({annulled:e,annulled_reason:t,cancel_reason:n,ladder_id:o,seats:r}){if(t!==null)return s("Its result was struck out: {reason}",{reason:t});let a=ud[n??""]??"";return o&&r.some(Rt)&&!e&&n!=="ladder_deleted"?`${a} ${s("Whoever had left it still takes a loss.")}`:a}function dd(e){return e.seats.filter(Rt).map(({seat:n,status:o})=>{let r=j(e,n);return o==="resigned"?n===e.you?s("You resigned."):s("{name} resigned.",{name:r}):n===e.you?s("You forfeited on time."):s("{name} forfeited on time.",{name:r})}).join(" ")}function ss(e,t,n,o){let r=[],a;for(let i of t){let{seq:c,seat:l,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let h=pd(i,e),p=h?Cc(j(e,l??0),h):fd(i,e)??n.milestone(o,i,e);p?r.push({seq:c,seat:h?l:null,text:p,events:[i]}):a?.seat===l&&a.events[0].version===u?a.events.push(i):l!==null&&r.push(a={seq:c,seat:l,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(o,i.events);c.length&&(i.text=Cc(hd(e,i.events[0]),et(c)))}return r.filter(({text:i})=>i)}var sa=e=>e.by==="player"&&!e.planned,Cc=(e,t)=>mt("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function hd(e,{seat:t,by:n,planned:o}){let r=j(e,t??0);if(o)return s("Your plan");let{username:a,status:i}=e.seats[t??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?t===e.you?s("A bot, playing for you,"):s("A bot, playing for {name},",{name:r}):r}function pd(e,{time_outs_to_forfeit:t}){switch(e.type){case"timed_out":return s("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:t});case"resigned":return s("resigned");case"forfeited":return s("forfeited on time");case"cancel_offered":return s("offered to cancel the game");case"cancel_withdrawn":return s("withdrew the offer to cancel");case"cancel_declined":return s("declined to cancel the game");case"take_back_asked":return s("asked to take a turn back");case"take_back_agreed":return s("agreed to the take-back");case"take_back_withdrawn":return s("withdrew the take-back");case"take_back_declined":return s("declined the take-back");case"turns_taken_back":return s("took a turn back");default:return}}function fd(e,t){switch(e.type){case"game_started":return s("The game began.");case"game_restored":return s("The server was restored from a backup.");case"cancel_lapsed":return s("The offer to cancel lapsed.");case"take_back_lapsed":return s("The take-back lapsed.");case"game_annulled":return s("The result was annulled.");case"game_finished":return s("The game is over. {outcome}.",{outcome:bn(t)});case"game_cancelled":return s("The game was cancelled.");default:return}}var gd=900,yd=38,wd=3e3,kn=class{#t=new Map;#e={key:"",story:[]};constructor(t,n,o){this.shown=t,this.client=n,this.map=o}get story(){let{game:t,events:n}=this.shown,o=`${n.length} ${t.last_event_seq}`;if(o!==this.#e.key){let r=n.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:o,story:ss(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:n}=this.shown,o=this.story.filter(({isUndone:c})=>!c);if(!t)return o.slice(Math.max(0,o.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&sa(c.events[0]),a=n.findLast(c=>c.seq===t.last_turn_seq&&sa(c)),i=Math.max(a?.seq??0,o.findLast(r)?.seq??0);return o.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#n(t),t.flatMap(({seq:n,events:o})=>o.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(t){let{lines:n}=this;this.#n(n);let o=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=o.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return m`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${s("The latest move:")}</span>
        ${r?lt(r.seq,m`<span class="line ${r.text.length>yd?"long":""}">
                  ${r.seat===null?d:It(r.seat)}<span>${r.text}</span>
                </span>`):d}
        ${t&&o.length>1?m`<small>${w("+{count} more","+{count} more",o.length-1)}</small>`:d}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>m`<span>${a} </span>`)}
      </p>
    `}#n(t){let n=t.filter(({seq:i})=>!this.#t.has(i)),o=Vo()?0:Math.min(gd,wd/t.length),r=performance.now(),a=Math.max(r-o,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=o,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(A,a-r+1)}};var rs={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},$d="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",vd="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",bd="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",Lc={red:e=>w("{count} red","{count} red",e),yellow:e=>w("{count} yellow","{count} yellow",e),green:e=>w("{count} green","{count} green",e),blue:e=>w("{count} blue","{count} blue",e),black:e=>w("{count} black","{count} black",e),white:e=>w("{count} white","{count} white",e),grey:e=>w("{count} of any colour","{count} of any one colour",e),locomotive:e=>w("{count} locomotive","{count} locomotives",e)},as={red:s("red route"),yellow:s("yellow route"),green:s("green route"),blue:s("blue route"),black:s("black route"),white:s("white route"),grey:s("grey route")},Bt=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,Rc=e=>Object.keys(Lc).filter(t=>e[t]),Wt=e=>et(Rc(e).map(t=>Lc[t](e[t]))),is=e=>Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length])),ra=(e,t={})=>ct(Rc(e),n=>`${n} ${e[n]}`,n=>m`
      <span
        class="train-card hue-${n} ${e[n]>1?"pile":""} ${t[n]?"drawn":""}"
      >
        <b>${e[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?vd:$d} />
          <path class="wheels" d=${bd} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${rs[n]} />
        </svg>
        ${t[n]?m`<small>+${t[n]}</small>`:d}
      </span>
    `);function cs(e,t){let n=Wt(e);return m`
    <div
      class="hand"
      role="img"
      aria-label=${n?s("Cards: {cards}",{cards:n}):s("No cards")}
    >
      ${n?ra(e,t):m`<small>${s("No cards")}</small>`}
    </div>
  `}var ls=(e,t)=>m`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>m`<svg viewBox="-7 -6 14 12"><path d=${rs[e]??""} /></svg>`)}
  </span>
`;var kd=330,_d=.66;function ms(e,t,n){let o=new WeakMap;return r=>{let{box:a,layouts:i}=o.get(r)??{box:$e(t(r),0),layouts:new Map};o.set(r,{box:a,layouts:i});let[c,l]=innerHeight>innerWidth?[(innerHeight-kd)/innerWidth,e.upright]:[innerHeight/(_d*innerWidth),e.wide],u=Math.round(10*ot(c*a.width/a.height||1,1,l))/10;return i.has(u)||i.set(u,n(r,u)),i.get(u)}}var _n=13,he=14,Bc=he/2+.75,xd=150,Td=52,aa=class{constructor(t,n){let o=xd/Ad(t),r={x:o,y:o*n};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=co(this.cities),this.ticketById=co(t.tickets);let a=t.routes.filter(({id:c,twin:l})=>!l||c<l),i=co(t.routes);this.tracks=a.flatMap(c=>{let l=c.between.map(y=>this.cityById[y]),u={from:l[0].at,to:l[1].at},[h,p]=l.map(y=>this.#t(c,y,a)),f=Math.max(0,1-h-p-Td*c.length/z(u.from,u.to)),$={from:O(u,h+f/2),to:O(u,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((y,v)=>{let{from:x,to:T}=Sd($,c.twin?2*v-1:0);return{...y,name:this.nameOf(y),from:x,to:T,course:[u.from,x,T,u.to]}})}),this.trackById=co(this.tracks),this.ground={bounds:$e(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[n,o]=t.map(r=>this.cityById[r].name);return s("{one} – {other}",{one:n,other:o})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,n,o){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=o.filter(i=>i!==t&&i.between.includes(n.id)).map(i=>{let c=Ht(n.at,r(i))-Ht(n.at,r(t)),l=Math.acos(Math.cos(c*Math.PI/180));return Bc*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(l,.1)/2)});return Math.min(.3,Math.max(1.3*_n,...a)/z(n.at,r(t)))}},Gt=ms({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new aa(e,t)),co=e=>Object.fromEntries(e.map(t=>[t.id,t]));function Ad({cities:e,routes:t}){let n=co(e),o=t.map(({between:r})=>z(n[r[0]],n[r[1]]));return o.sort((r,a)=>r-a)[o.length>>1]}function Sd({from:e,to:t},n){let o=n*Bc/z(e,t),[r,a]=[o*(e.y-t.y),o*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var ia=s("Press Claim."),Dc={map:"usa",welcome:s("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[s("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),s("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[s("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[s("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),ia],[s("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),s("Your trains to New York count for this ticket too. Press Claim.")],[s("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[s("Use your white card to reach Montreal."),ia],[s("And your red card reaches New Orleans."),ia],[s("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[s("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[s("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[s("A grey route takes any colour, as long as the cards match. Claim it to win!"),s("Pay with your two green cards. Press Claim.")]],farewell:s("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Od=60;function Dt(e,t,n=""){let{game:o,guidance:r}=e,a=e.isMyTurn?e.mySeat:o.seats[o.waiting_on[0]],i=e.hintAwaitedAt===o.version&&!e.isSending;return m`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?s("Sending your turn…"):t}</strong>
        <span>${r??(i?s("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?Id(a.deadline,Ed(o,a)):d}
    </div>
  `}var Ed=(e,{seat:t,time_outs:n})=>t===e.you&&n>0&&n+1===e.time_outs_to_forfeit,Id=(e,t)=>m`
  <span class="deadline ${t||Ae(e)<Od?"urgent":""}">
    ${E("clock")}${t?s("{time}, or you forfeit",{time:ao(e)}):ao(e)}
  </span>
`;function xn(e){let{game:t}=e;if(t.status!=="running")return d;if(!t.waiting_on.length)return Dt(e,s("Scoring…"));let o=t.waiting_on.length===1&&t.waiting_on[0]===t.you?s("A bot is playing your turn"):s("Waiting for {names}",{names:zt(t,t.waiting_on.filter(r=>r!==t.you))});return Dt(e,o,Md(e))}function Md({game:e,mySeat:t,isPlaying:n,plannedSteps:{length:o}}){let r=$n(e.seats[e.waiting_on[0]]);return r?s("On vacation until {date}.",{date:K(r)}):t?n?o?w("Your plan has {count} step left.","Your plan has {count} steps left.",o):"":s("You have left this game, and a bot has your seat."):s("You are watching.")}var Oe=(e,t,n,o="primary")=>lt(t,b(t,()=>e.sendTurn(n),{kind:o,disabled:e.isBusy||!n.length})),bt=(e,t,n,o)=>lt(t,b(m`<span>${t}</span>`,n,{kind:"quiet tool",icon:e,...o})),ca=e=>J.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function lo({game:e,guidance:t}){let[n]=ca(e);return!n||t!==null?d:m`<a class="button primary" href="/games/${n.id}">
    ${s("Next game")} ${E("arrow-right")}
  </a>`}var Yc=e=>ue.find(t=>e%t.seconds===0)??ue[3];function la(e,t,n){let o=ue.find(r=>r.seconds<=Math.min(t,e||t))??ue[3];return o.counted(n(100*e/o.seconds)/100)}var jc=s("Fill this in."),Nd={bot_account:s("That account is a program, and this ladder's settings keep programs out."),control_character:s("This holds a hidden character. Type it afresh instead of pasting it."),guest_account:s("That player is a guest, and must sign up first."),guest_name:s("Names that begin like a guest's are kept for guests. Choose another."),house_bot:s("That is a house bot, which takes no invitations."),member_busy:s("That member has as many games running as anyone can."),member_paused:s("That member is paused."),missing:jc,mixed_directions:s("Begin a right-to-left word with a letter, and keep it to one direction."),named_twice:s("That player already has a seat in this game."),no_such_account:s("Nobody has that username. Check its spelling."),no_such_member:s("No member of this ladder has that username."),not_a_name:s("Use letters or digits. Spaces and . _ - ' may go with them."),not_a_number:s("Enter a number."),not_a_url:s("Enter a whole address, such as https://example.org/hook."),not_an_email:s("Enter an email address, such as ada@example.org."),not_public:s("That address is on a private network. Use a public one, or ask the host."),not_whole:s("Enter a whole number."),only_bots:s("At least one of the players must be a person."),password_needed:s("Your password is needed. Load the page again to enter it."),takes_no_invitations:s("That player does not take invitations from you."),username_taken:s("That name is taken, or looks too like one that is. Choose another."),wrong_password:s("That is not your password.")},Pd=0;function Hc(e){let n=[...e.querySelectorAll("input")].map(o=>[o.name,Cd(o)]);return Object.fromEntries(n.filter(([,o])=>o))}function Cd(e){let{validity:t,type:n,value:o,dataset:r}=e;if(t.badInput&&n==="number")return{code:"not_a_number"};let a=e.closest("fieldset[data-required]");if(a&&!a.querySelector(":checked"))return{code:"wrong_length",minimum:1};if(t.valueMissing)return{code:"missing"};if(t.tooShort)return{code:"wrong_length",minimum:e.minLength};if(t.typeMismatch)return{code:n==="url"?"not_a_url":"not_an_email"};if(n!=="number"||!o)return null;let[i,c]=[r.least??e.min,r.most??e.max].map(u=>u?Number(u):null),l=Number(o)*(Wc(e)??1);return l<(i??-1/0)||l>(c??1/0)?{code:"out_of_range",minimum:i,maximum:c}:t.stepMismatch?{code:"not_whole"}:null}function Wc(e){let t=e?.closest(".duration")?.querySelector("select");return t?Number(t.value):null}function Ld({code:e,minimum:t,maximum:n},o){return e==="out_of_range"?Rd(t,n,Wc(o)):e==="wrong_length"?Bd(t??0,n,o):e==="wrong_table_size"?w("This map seats at most {count} player.","This map seats at most {count} players.",n??0):Nd[e]??s("This cannot be accepted. Check it, or load the page again.")}function Rd(e,t,n){let o=n?la(e??0,n,Math.ceil):e??0,r=n?la(t??0,n,Math.floor):t??0;return t==null?s("Enter at least {least}.",{least:o}):e==null?s("Enter at most {most}.",{most:r}):s("Enter from {least} to {most}.",{least:o,most:r})}function Bd(e,t,n){if(n?.type==="checkbox")return s("Tick at least one.");let o=n?.type==="password"?n.value:n?.value.trim()??"";return t&&o&&[...o].length>=e?w("Use at most {count} character.","Use at most {count} characters.",t):e>1?w("Use at least {count} character.","Use at least {count} characters.",e):jc}function us(e,t,n=""){e.querySelectorAll("[aria-invalid]").forEach(ma);let[o,r]=[document.createElement("span"),n?[n]:[]];o.className="unseen";for(let[i,c]of Object.entries(t)){let l=e.querySelector(`[name="${CSS.escape(i)}"]`),u=Ld(c,l),h=l&&Gc(l);if(!l||!h){r.push(u);continue}let p=h.querySelector("legend, .label")?.textContent??"";o.append(s("{label}: {why}",{label:p,why:u})," "),Dd(l,h,u)}let a=e.querySelector(".problem");a.replaceChildren(...r.length?[r.join(" ")]:[]),o.hasChildNodes()&&a.append(o),a.classList.toggle("unseen",!r.length),e.querySelector("[aria-invalid]")?.focus()}function Dd(e,t,n){let o=t.querySelector(".fault");o.id||=`fault-${++Pd}`,o.textContent=n,e.setAttribute("aria-invalid","true"),e.setAttribute("aria-describedby",o.id),e.closest("details")?.setAttribute("open","")}function ma(e){let t=Gc(e);t?.querySelector(".fault")?.replaceChildren();for(let n of t?.querySelectorAll("[aria-invalid]")??[])n.removeAttribute("aria-invalid"),n.removeAttribute("aria-describedby")}var Gc=e=>e.closest(".field");var Uc=8,ua=class{constructor(t){this.data=new FormData(t);let n=o=>JSON.stringify([...o]);this.clear=()=>{n(new FormData(t))===n(this.data)&&t.reset()}}exact=t=>String(this.data.get(t)??"");text=t=>this.exact(t).trim();number=t=>Number(this.text(t));seconds=t=>this.text(t)?Math.round(this.number(t)*this.number(`${t}:unit`)):null;isOn=t=>this.data.has(t);all=t=>this.data.getAll(t).map(String)};function B(e,t,n,o={}){let{kind:r="",button:a="primary",beside:i,isCheckedByServer:c}=o;function l(h){h.preventDefault();let p=h.currentTarget,f=c?{}:Hc(p);us(p,f),!Object.keys(f).length&&zr(h,()=>n(new ua(p)),$=>Yd(p,$))}return m`
    <form class="form ${r}" novalidate @submit=${l} @input=${({target:h})=>ma(h)}>
      ${e}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${a}">${t}</button>${i}</div>
    </form>
  `}function Yd(e,{code:t,faults:n,message:o}){if(!e.isConnected)return W(o);if(t==="username_taken")return us(e,{username:{code:t}});us(e,n,Object.keys(n).length?"":o)}var da=e=>m`<small class="fault"></small>${e?m`<small>${e}</small>`:d}`,ha=(e,t,n)=>m`
  <div class="field">
    <label><span class="label">${e}</span>${t}</label>
    ${da(n)}
  </div>
`;function X(e,t,n={}){let o=m`<input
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
  />`;return ha(e,o,n.hint)}function Tn(e,t,{value:n,units:o,min:r,max:a,hint:i,optional:c}){let l=n?Yc(n).seconds:o[0],u=ue.filter(({seconds:p})=>p===l||o.includes(p)),h=m`
    <label>
      <span class="label">${e}</span>
      <input
        name=${t}
        type="number"
        step="any"
        inputmode="decimal"
        value=${n==null?d:n/l}
        ?required=${!c}
        data-least=${r}
        data-most=${a}
      />
    </label>
    <select name="${t}:unit" aria-label=${s("{label}: unit",{label:e})}>
      ${u.map(({seconds:p,name:f})=>qc(p,f,p===l))}
    </select>
  `;return m`<div class="field duration">${lt(n,h)}${da(i)}</div>`}var Fc=(e,t,n)=>ha(e,m`<textarea name=${t} rows="3" .defaultValue=${n} .value=${n}></textarea>`);function wt(e,t,n,{value:o,hint:r,onChange:a}={}){let c=m`<select name=${t} @change=${({target:l})=>a?.(l.value)}>
    ${n.map(([l,u])=>qc(l,u,l===o))}
  </select>`;return ha(e,c,r)}var qc=(e,t,n)=>m`<option value=${e} .selected=${n}>${t}</option>`,pt=(e,t,{on:n=!1,value:o="on",hint:r}={})=>m`
  <label class="tick">
    <input type="checkbox" name=${t} value=${o} ?checked=${n} .checked=${n} />
    <span><span class="label">${e}</span>${r?m`<small>${r}</small>`:d}</span>
  </label>
`,Vc=(e,t)=>m`
  <fieldset class="field" data-required>
    <legend>${e}</legend>
    ${t}${da()}
  </fieldset>
`,Ee=(e,t=s("Password"),n="password")=>X(t,n,{type:"password",autocomplete:`${e}-password`,...e==="new"&&{minLength:Uc,hint:w("At least {count} character.","At least {count} characters.",Uc)}});function An(e,t){let n=({target:r})=>r.select(),o=async()=>{try{await navigator.clipboard.writeText(t),W(s("Copied."))}catch{W(s("This browser does not allow copying here. Select the text, and copy it yourself."))}};return m`
    <div class="copyable">
      <input readonly aria-label=${e} .value=${t} @focus=${n} />
      ${b(s("Copy"),o,{icon:"copy"})}
    </div>
  `}async function Sn(e,t){let n=document.createElement("a");n.href=URL.createObjectURL(await(await e).blob()),n.download=t,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}Ut(()=>document.querySelectorAll("dialog").forEach(e=>e.close()));function F({title:e,text:t,yes:n,fields:o,kind:r="danger"},a){let i=Kc(e,c=>{let l=async h=>{await a(h),c()},u={button:r,beside:b(s("Go back"),c)};return B([m`<p>${t}</p>`,o],n,l,u)});o||[...i.querySelectorAll("button")].at(-1)?.focus()}var ds=(e,t)=>Kc(e,n=>m`
      <p>${s("Copy it now. It is not shown again.")}</p>
      ${An(e,t)}
      <div class="actions">${b(s("Done"),n,{kind:"primary"})}</div>
    `);function Kc(e,t){let n=document.body.appendChild(document.createElement("dialog")),o=()=>n.close();return n.setAttribute("aria-label",e),n.addEventListener("close",()=>{_e(o),n.remove(),document.activeElement===document.body&&kr()}),We(m`<div class="stack">
      <h2>${e}</h2>
      ${t(o)}
    </div>`,n),n.showModal(),Ke(o),n}var On=async(e,t)=>e.accept(await t),Jc=e=>e.isPlaying?[Hd(e),jd(e)]:d,hs=(e,t,n)=>m`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${n}
  </section>
`,ze=(e,t,n)=>b(t,n,{kind:"small",disabled:e.isBusy});function jd(e){let{game:t,where:n}=e;if(!t.take_back)return d;let{seat:o,agreed:r}=t.take_back,a=()=>On(e,g("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:t.version,seat:o},c=()=>On(e,g("POST /v1/games/{game_id}/take-back",n,i)),l=j(t,o);return o===t.you?hs(s("Take-back"),s("You have asked to take your turn back."),ze(e,s("Withdraw"),a)):r.includes(t.you??-1)?hs(s("Take-back"),s("You have agreed that {name} may take a turn back.",{name:l}),ze(e,s("Decline"),a)):hs(s("Take-back"),s("{name} asks to take a turn back.",{name:l}),[ze(e,s("Agree"),c),ze(e,s("Decline"),a)])}function Ie(e){let{game:t,where:n}=e;if(!t.can_take_back||t.take_back)return d;let o=()=>On(e,g("POST /v1/games/{game_id}/take-back",n,{version:t.version,seat:e.mySeat?.seat}));return bt("rotate-ccw",s("Take back"),o,{disabled:e.isBusy})}function Hd(e){let{game:t,where:n}=e,o=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!o.length)return d;let r=()=>On(e,g("DELETE /v1/games/{game_id}/cancel",n)),a=()=>On(e,g("POST /v1/games/{game_id}/cancel/decline",n));return hs(s("Offer to cancel"),e.mySeat?.wants_to_cancel?s("You have offered to cancel this game."):w("{names} offered to cancel this game.","{names} offered to cancel this game.",o.length,{names:zt(t,o)}),e.mySeat?.wants_to_cancel?ze(e,s("Withdraw"),r):[ze(e,s("Agree"),()=>Zc(e,!0)),ze(e,s("Decline"),a)])}function zc(e,t){let{ladder_id:n,seats:o}=e.game;return n&&o.some(({bot_level:a,status:i})=>a&&i==="playing")||o.some(a=>a.wants_to_cancel)?d:b(e.hasCompany?s("Offer to cancel"):s("Cancel this game"),()=>Zc(e,!1,t))}function Zc(e,t,n=()=>{}){let o=e.game.ladder_id?s("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):s("Once every player agrees, the game ends with no result. Bots agree at once.");F({title:s("Cancel this game?"),text:o,yes:s("Cancel the game")},async()=>{await On(e,g("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),n()})}var En=class{constructor(t,n){this.shown=t,this.dealNow=n,t.signal.addEventListener("abort",()=>_e(this.#o)),this.isOpen&&Ke(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:n,guidance:o}=this.shown;if(!n||o!==null||this.dealNow()===null)return d;let r=this.#t?s("Resume plan"):t.status==="active"?s("Change plan"):s("Plan");return bt("route",r,this.#e)}controls(t,n,o,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!o.length&&this.shown.plan.status!=="none",c=r&&o.length>0&&this.shown.isMyTurn&&!a,l=async()=>{await this.shown.setPlan(o),this.#s()};return[Dt(this.shown,t,c?s("Saving it plays this turn at once, and the rest as your turns come."):n),[bt("arrow-left",s("Back"),this.#o),bt("undo-2",s("Undo"),()=>this.steps=o.slice(0,-1),{disabled:!o.length,repeats:!0}),bt("x",s("Discard"),this.#s),b(i?s("Delete plan"):s("Save plan"),l,{kind:"primary push",disabled:!r||!o.length&&!i})]]}stoppedNote(t){let{plan:n,isMyTurn:o}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!o||this.isOpen)return d;let r=n.steps[n.index??-1],a=r&&t(r,n.rule??"")||Ar(n);return m`<div class="note compact">
      <span>${s("Your plan has stopped. {why}",{why:a})}</span>
      ${b(s("Mend it"),this.#e,{kind:"small"})}
      ${b(s("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,Ke(this.#o)};get#n(){let{steps:t,rule:n}=this.shown.plan;return n==="round_over"?[]:t}#o=()=>{let t=this.#t,n=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#n);this.#r(n?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),_e(this.#o),A()}};var Wd=3,Gd={west:mt("west, in one letter","W"),east:mt("east, in one letter","E")};function Xc(e,t){let n=Math.max(1,z(e.from,e.to)/e.length-Wd);return Array.from({length:e.length},(o,r)=>{let a=O(e,(r+.5)/e.length);return S`<g transform="translate(${tt(a)})">${t(n,Ht(e.from,e.to))}</g>`})}var Ze=(e,t)=>S`<path class=${e} d=${t.map(({course:n})=>Dr(n)).join("")} />`;function Qc(e,t,n){let o=n?he+1:he-4;return S`<g class="route hue-${t} ${n?"wanted":""}">${Xc(e,(a,i)=>S`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <path d=${rs[t]??""} transform="scale(${o/14})" />
  `)}</g>`}function tl(e,t,n){let o=n?he+3:he-1,r=(a,i)=>S`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <text>${Se(t)}</text>
  `;return S`<g class="trains seat-${t} ${n?"mine":""}">${Ze("line",[e])}${Xc(e,r)}</g>`}var el=({at:e,coast:t},{isWanted:n,numbers:o,showsCoast:r})=>S`
  <g class="station ${n?"wanted":""} ${r&&t?"coast":""}" transform="translate(${tt(e)})">
    <g>
      <circle r=${n?_n+4:_n-(r&&t?0:3)} />
      <text class=${o.length>1?"crowded":""}>${o||(r&&t?Gd[t]:"")}</text>
    </g>
  </g>
`;function nl(e,t){let n=t,o=e.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=Dr(o);return S`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function ol(e,t){let n=sl(e,t);return o=>n.get(o)?.cost??1/0}function ps(e,t,n){let o=sl(t,n);if(!o.has(e))return null;let r=[];for(let a=o.get(e);a?.step;a=o.get(a.from))r.push(a.step);return r}function sl(e,t){let n=new Map,o=[[{place:e,from:e}]];for(let[r,a=[]]of o.entries())for(let{place:i,from:c,step:l}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:l});for(let u of t(i)){let h=u.between[u.between[0]===i?1:0];(o[r+u.cost]??=[]).push({place:h,from:i,step:u})}}return n}var Xe=(e,t)=>e.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>t?.includes(n)??!0).sort((n,o)=>(n.cards.locomotive??0)-(o.cards.locomotive??0)),Yt=({claims:e},t)=>e.find(({route:n})=>n===t)?.seat,mo=(e,t,{id:n,twin:o,length:r})=>Yt(e,n)===void 0&&Yt(e,o)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function pa({locomotive:e=0,...t},n){return e+(n==="grey"?Math.max(0,...Object.values(t)):t[n]??0)}function In(e,t,n){let[o,{you:r}]=[Yt(t,n.id),e];if(o===r)return s("It is yours.");if(o!==void 0)return s("Claimed by {name}.",{name:j(e,o)});if(Yt(t,n.twin)===r)return s("You have the route beside it, and may not have both.");if(r!==null&&!mo(t,r,n))return w("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=Bt(e,n),i=Wt({[a]:n.length});if(Xe(e,[n.id]).length)return s("It takes {cards}. You can claim it.",{cards:i});let c=n.length-pa(t.my_hand,a);return r!==null&&c>0?w("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):s("It takes {cards}.",{cards:i})}var Qe="coast to coast",Fd=20,fa=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function rl({cities:e},t,{coast_bonus:n}){let{you:o,options:r}=t,a=["west","east"].every(c=>e.some(({coast:l})=>l===c));return o===null||!fa(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?n.includes(!0):n[o])}function Mn(e,t,n,{seat:o,hand:r},a){let i=({id:u})=>Yt(n,u)===o,c=e.tracks.flatMap(u=>{let{between:h,length:p}=u;if(i(u))return{between:h,cost:0,track:u};let f=Bt(t,u),$=2*Math.max(0,p-pa(r,f))+(f==="grey"?1:2);return mo(n,o,u)?{between:h,cost:Fd*p+$,track:u}:[]}),l=e.cities.flatMap(({id:u,coast:h})=>h?{between:[u,` ${h}`],cost:0}:[]);return a.map(u=>{let h=u===Qe,p=h?[...c,...l]:c,[f,$]=h?[" west"," east"]:e.ticketById[u].between,y=ps(f,$,I=>p.filter(({between:D})=>D.includes(I))),v=(y??[]).flatMap(I=>I.track??[]),x=v.filter(I=>!i(I)),T=x.reduce((I,{length:D})=>I+D,0),N=h?[y?.at(0),y?.at(-1)].flatMap(I=>I?.between[0]??[]):[f,$];return{id:u,name:h?s("Coast to coast"):e.ticketName(u),ends:N.map(I=>e.cityById[I]),way:v,needed:x,trains:y&&T<=n.trains_left[o??0]?T:1/0}})}var fs=e=>e.toSorted((t,n)=>t.trains-n.trains||0);var ga={mine:2600,coast:3800,theirs:1800},qd=14,gs=class{#t=[];#e=0;constructor(t,n){this.shown=t,this.map=n,this.#e=t.game.last_event_seq}get#n(){let{events:t,game:n}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,Qe);let[o]=this.#t;if(!o)return;let r=n.state,[a]=Mn(Gt(this.map),n,r,{seat:o.seat,hand:{}},[o.id]);return{key:o,goal:a,isMine:o.seat===n.you,name:j(n,o.seat)}}line(){let t=this.#n;return t?.goal.way.length?lt(t.key,nl(t.goal.way,t.goal.ends[0].id)):d}view(){let t=this.#n;return m`<div class="celebration" role="status">
      ${t?lt(t.key,Vd(t)):d}
    </div>`}#o(t,n){t!==null&&this.#t.push({seat:t,id:n})===1&&this.#s()}#s(){let[{seat:t,id:n}]=this.#t,o=n===Qe?ga.coast:ga.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),A()},t===this.shown.game.you?o:ga.theirs)}};function Vd({goal:e,isMine:t,name:n}){let o=e.id===Qe,[r,a]=e.ends.map(l=>l.name),i=o?s("Coast to coast!"):s("Ticket complete!"),c=o?s("{name} joined the coasts",{name:n}):s("{name} completed a ticket",{name:n});return m`
    <div class="party ${t?"mine":""} ${o?"coast":""}">
      ${Array.from({length:t?qd:0},()=>m`<i></i>`)}
      <p>
        ${E(o?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${s("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Kd=400;function uo(e,t){if(!e.game.allows_hints)return d;let n=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),o=async()=>{let r=n();e.hintAwaitedAt=e.game.version;let a=await Jd(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new L({status:500,detail:s("The coach is stuck. Ask again.")});if(n()!==r)return W(s("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":s("Your chance to win: {chance}.",{chance:ns(i)})),e.settle()};return bt("lightbulb",s("Hint"),o)}async function Jd(e){let t=await g("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await ht(Kd),e.signal.throwIfAborted();let n={...e.where,hint_id:t.id};t=await g("GET /v1/games/{game_id}/hints/{hint_id}",n)}return t}var zd=5,Zd={title:s("Swap your tickets?"),text:s("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:s("Swap")};function al(e,t,n,o){let r=l=>e.game.legal_actions.filter(u=>u.type===l),a=(l,u,h="")=>r(l).length?Oe(e,u,r(l),`wraps ${h}`):d,i=()=>F(Zd,()=>e.sendTurn(r("swap_tickets"))),c=n?s("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:n.name}):Xe(e.game).length?s("Draw cards for the gold way, or tap any route."):s("You cannot afford a route yet.");return[Dt(e,s("Your turn"),t.staged.remark||c),m`
      ${uo(e,t.followHint)} ${o} ${Ie(e)}
      <span class="actions push">
        ${a("draw_tickets",s("Draw tickets"))}
        ${r("swap_tickets").length?b(s("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):d}
        ${a("draw_cards",s("Draw cards"),n?"":"primary")}
        ${a("pass",s("Pass"),"primary")}
      </span>
    `]}function il(e,t,n){let{game:o}=e,{claim:r,ways:a}=t,i=In(o,o.state,n),c=r&&a.length>1?w("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${s("To take the route beside it, tap the cards below.")}`:i;return[Dt(e,n.name,t.staged.remark||c),[bt("arrow-left",s("Back"),()=>t.pickRoute(null)),a.length?Oe(e,s("Claim"),r?[r]:[],"primary push"):d]]}function cl(e,t){let{ways:n,claim:o,layout:r,track:a}=t,i=n.some(({route:l})=>l!==a?.id),c=n.map(l=>{let u=r.trackById[l.route],h=Bt(e,u),p=m`<span>${ra(l.cards)}</span
      >${i?ls(h,u.length):d}`;return b(p,()=>t.pickWay(l),{kind:"payment",label:s("Pay {cards} for the {route}",{cards:Wt(l.cards),route:as[h]}),pressed:l===o})});return m`<div class="payments" role="group" aria-label=${s("Ways to pay")}>
    ${n.length<zd?m`<small>${s("Pay with")}</small>`:d}${c}
  </div>`}function ll(e,t){let{kept:n,staged:o}=t,r=w("Keep {count} ticket","Keep {count} tickets",n.length);return[Dt(e,s("Keep at least one ticket"),o.remark||s("One that you never complete costs nothing.")),[uo(e,t.followHint),Oe(e,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var ml=(e,t)=>t.flatMap(n=>Xd(Gt(e),n)??[]);function Xd({trackById:e,ticketName:t},n){switch(n.type){case"cards_drawn":return n.data.cards?s("drew {cards}",{cards:Wt(is(n.data.cards))}):w("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return s("claimed {route}",{route:e[n.data.route].name});case"tickets_offered":return w("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return w("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return s("swapped tickets");case"ticket_completed":return s("completed the ticket {ticket}",{ticket:t(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&s("got the ticket {ticket}",{ticket:t(n.data.ticket)});case"coast_bonus_earned":return s("joined the two coasts");case"passed":return s("passed");default:return}}var ul=(e,{type:t})=>t==="deck_refilled"?s("The discards were shuffled into a new deck."):void 0;function ys(e,[t]){let{trackById:n,ticketName:o}=Gt(e);switch(t.type){case"claim_route":return s("claiming {route} with {cards}",{route:n[t.route].name,cards:Wt(t.cards)});case"keep_tickets":return s("keeping {tickets}",{tickets:et(t.tickets.map(o))});case"draw_cards":return s("drawing cards");case"draw_tickets":return s("drawing tickets");case"swap_tickets":return s("swapping tickets");default:return s("passing")}}var ws=class{constructor(t,n){this.shown=t,this.layout=n,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:n}=this;return t?[t.id,t.twin].flatMap(o=>Xe(n.game,[o])):[]}get claim(){let t=this.ways.filter(({route:n})=>n===this.staged.route);return t.find(({cards:n})=>Wt(n)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,n)=>this.isKept(n))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:n},o){this.shown.staged={route:t,cards:Wt(n),remark:o}}toggleTicket(t){let n=this.offered.flatMap((o,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:n}}followHint=([t],n)=>{let o=`${s("The coach suggests {move}.",{move:ys(this.layout.map,[t])})} ${n}`;if(t.type==="claim_route")this.pickWay(t,o),ie(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:o}}}};var $s=class{constructor(t,n){this.planning=t,this.layout=n,this.game=t.shown.game,this.state=this.game.state;let o=t.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=o.filter(({id:a,twin:i})=>Yt(this.state,a)===void 0&&Yt(this.state,i)!==r)}toggle(t){let{tracks:n,game:o,state:r}=this;if(n.includes(t))return this.#e(n.filter(i=>i!==t));if(!mo(r,o.you,t))return In(o,r,t);let a=n.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...n,t]:n.with(a,t))}add(t){let n=({id:o})=>!this.tracks.some(r=>[r.id,r.twin].includes(o));this.#e([...this.tracks,...t.filter(n)])}controls(t){let{tracks:n}=this,o=w("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(t||s("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(o,r,dl(n),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,n)=>{if(t.type!=="claim_route")return;let{name:o,id:r}=this.layout.trackById[t.route],a=Yt(this.state,r);return n==="route_taken"&&a!==void 0?s("{name} took {route}.",{name:j(this.game,a),route:o}):n==="owns_twin"?s("You already have the other half of {route}.",{route:o}):n==="not_enough_trains"?s("You have too few trains for {route}.",{route:o}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:o})=>(t-=o)<0);if(!(n<0))return s("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(t){return this.planning.steps=dl(t),""}},dl=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var ya=2;function vs(e,t,n={}){let{game:o,state:r,news:a,verdict:i}=t,c=Gt(e),{goals:l=Qd(c,t),chosen:u=[],planned:h=[]}=n,p=_=>_.map(Y=>c.trackById[Y]),[f,$]=[i?.played,i?.better].map((_=[])=>p(_.flatMap(Y=>Y.type==="claim_route"?Y.route:[]))),y=i?[]:l.flatMap(_=>_.trains<1/0?_.way:[]),v=new Set([...y,...p([...u,...h]),...f,...$]),x=new Map(a.flatMap(({event:_,delay:Y})=>_.type==="route_claimed"?[[_.data.route,Y]]:[])),T=c.tracks.filter(({id:_})=>Yt(r,_)===void 0||x.has(_)),N=_=>l.filter(({ends:Y})=>Y.includes(_)),I=({route:_,seat:Y})=>{let[C,ut]=[c.trackById[_],x.get(_)],R=tl(C,Y,Y===(i?.seat??o.you??Y));return ut===void 0?R:un(ut,O(C),[Ze("fresh-route",[C]),R])},D=S`
    ${Ze("way",y)} ${Ze("chosen-route",p([...u,...h]))}
    <g class="wide-marks">${Jo(f,$)}</g>
    ${Ze("roadbed",T)} ${Ze("roadbed wanted",T.filter(_=>v.has(_)))}
    ${T.map(_=>Qc(_,Bt(o,_),v.has(_)))}
    ${ct(r.claims,({route:_})=>_,I)} ${n.over}
    ${c.cities.map(_=>el(_,{isWanted:N(_).length>0,numbers:N(_).map(({number:Y})=>Y).filter(Boolean).join("·"),showsCoast:fa(o)}))}
    ${p(h).map((_,Y)=>mn(O(_),Y+1,"step large"))}
  `,M=p(r.claims.map(({route:_})=>_));return{map:e,ground:c.ground,description:s("The board. Routes claimed: {claimed} of {all}.",{claimed:M.length,all:e.routes.length}),drawing:D,cityRadius:_n,names:[...zo(f,$),...c.cities.map(_=>({at:_.at,text:_.name,wanted:N(_).length>0}))],keepClear:be([...v],he-4),betterClear:be([...c.tracks,...M],he-4),targets:[],chapter:`${o.status} ${i?.version}`}}function Qd(e,{game:t,state:n,secrets:o,verdict:r}){let a=o?.title==="first-journey"?o:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},l=Mn(e,t,n,c,a?.tickets[i??-1]??n.my_tickets);return fs(l).slice(0,ya).map((u,h)=>({...u,number:String(h+1)}))}function pl(e,{name:t,number:n,needed:o,trains:r},{isShown:a,isPressed:i,mark:c},l){let u=o.map(y=>ls(Bt(e,y),y.length)),p=r===1/0?s("out of reach"):r?null:s("already joined"),f=m`
    <span class="stub">${c??(n||E("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?m`<small>${p}</small>`:u}</span>
  `,$=p?s("{ticket}, {standing}",{ticket:t,standing:p}):w("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return b(hn(f,$),l,{kind:`ticket ${a?"shown":""}`,pressed:i})}var bs=(e,t,{completed_tickets:n,coast_bonus:o},r,a)=>m`
  <ul class="plain everyones-tickets" aria-label=${s("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...n[i].map(e.ticketName),...o[i]?[s("Coast to coast")]:[]],l=r(i).map(e.ticketName);return m`<li>
        ${Mt(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>hl("done","check",s("completed"),u))}
          ${l.map(u=>hl("","ticket",s("not completed"),u))}
          ${c.length+l.length?d:m`<small>${s("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,hl=(e,t,n,o)=>m`<span class=${e}
    ><span role="img" aria-label=${n}>${E(t)}</span>${o}</span
  >`;var ks=class{#t=null;#e={};#n="";constructor(t,n){this.shown=t,this.map=n,this.planning=new En(t,()=>1),this.celebration=new gs(t,n)}scene(t){let{shown:n,planning:o}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:l,drawn:u,suggested:h}=this.#o,p=l.tracks.map(({id:T})=>T),f=c.track&&!o.isOpen?[c.track.id]:[],$={goals:u,chosen:f,planned:p,over:this.celebration.line()},y=vs(this.map,{game:r,state:a,news:t},$);if(r.status!=="running"||c.offered.length)return y;let v=i.tracks.map(T=>({...T,label:`${T.name}, ${as[Bt(r,T)]}. ${In(r,a,T)}`,chosen:(o.isOpen?p:f).includes(T.id)}));return{...y,targets:v,choose:T=>{o.isOpen?this.#n=T?l.toggle(i.trackById[T]):"":n.isSending||c.pickRoute(T)},beacon:h&&!c.track?O(h):void 0}}dock(){let{shown:t,planning:n}=this,{game:o}=t,r=this.#o,{state:a,layout:i,picks:c,plan:l}=r;if(o.status!=="running"){let{secrets:f}=t;return bs(i,o,a,$=>f?.title==="first-journey"?f.tickets[$]:[])}let[u,h]=this.#i(r),p=c.ways.length>0&&!n.isOpen;return m`
      ${n.stoppedNote(l.whyStopped)} ${u}
      ${t.mySeat?[p?cl(o,c):this.#a(r),cs(a.my_hand,this.#r)]:d}
      <div class="actions">${h}</div>
    `}overlay=()=>this.celebration.view();get#o(){let{game:t,isMyTurn:n,guidance:o}=this.shown,[r,a]=[t.state,Gt(this.map)],i=new ws(this.shown,a),c=N=>Mn(a,t,r,{seat:t.you,hand:r.my_hand},N),l=i.offered.length?c(i.offered):fs(c(r.my_tickets)),u=c(rl(a,t,r)&&!i.offered.length?[Qe]:[]),h=this.#s([...r.my_tickets,...i.offered]),p=[...l.map(N=>({...N,number:h[N.id]})),...u.map(N=>({...N,number:""}))],f=p.filter(({id:N})=>N===this.#t),$=i.offered.length?p.filter((N,I)=>i.isKept(I)):p.slice(0,ya),y=t.status!=="running"?[]:f.length&&!i.offered.length?f:$,v=y.flatMap(N=>N.trains<1/0?N.needed:[]),T=n&&o===null&&!this.planning.isOpen&&!i.staged.remark?v.find(({id:N})=>Xe(t,[N]).length):void 0;return{state:r,layout:a,picks:i,plan:new $s(this.planning,a),goals:p,drawn:y,suggested:T}}#s(t){let n=Object.entries(this.#e).filter(([a])=>t.includes(a)),o=this.#e=Object.fromEntries(n),r=1;for(let a of t.filter(i=>!o[i])){for(;Object.values(o).includes(String(r));)r++;o[a]=String(r)}return o}get#r(){let{events:t,game:n}=this.shown,o=t.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return is(o?.type==="cards_drawn"?o.data.cards??[]:[])}#i({picks:t,plan:n,suggested:o}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#n):(this.#n="",r.isMyTurn&&t.offered.length?ll(r,t):t.track?il(r,t,t.track):r.isMyTurn?al(r,t,o,a.button()):[xn(r),[a.button(),Ie(r),lo(r)]])}#a({picks:t,plan:n,goals:o,drawn:r}){let a=t.offered.length>0,i=o.map((c,l)=>{let u=r.includes(c),h=()=>a?t.toggleTicket(l):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),ie(c.ends.map(({at:f})=>f))),p=a?{isShown:u,isPressed:u,mark:[c.number,E(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return pl(this.shown.game,c,p,h)});return m`<div
      class="tickets"
      role="group"
      aria-label=${a?s("Tickets to keep"):s("Your tickets")}
    >
      ${i}
    </div>`}};var fl=()=>m`
  <p>
    ${s("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${s("On your turn, do one thing")}</h2>
  <ul>
    ${me(s("Draw two cards."),s("You may hold any number."))}
    ${me(s("Claim a free route."),s("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${me(s("Draw two tickets."),s("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${s("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${s("Tickets")}</h2>
  <p>
    ${s("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${s("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${s("The end")}</h2>
  <p>
    ${s("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${s("The published rules")}</h2>
  <p>${s("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${s("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${s("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${s("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${s("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var th=6,yl={play:(e,t)=>new ks(e,t),scene:vs,rules:fl,lesson:Dc,deeds:ml,milestone:ul,turnInWords:ys,details(e,{game:t,state:n,secrets:o}){let r=o?.title==="first-journey"?o:null,a=i=>r||i===t.you;return bs(Gt(e),t,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?cs(r?.hands[i]??n.my_hand):d)},figures({options:e},{scores:t,completed_tickets:n,trains_left:o,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?n[a].length:t[a],l=t[a]-c,[u,h]=[o[a],r[a]];return[wa("ticket",m`<b>${c}</b>/${th}${l?`+${l}`:""}`,w("{count} point","{count} points",t[a])),wa("train-front",u,w("{count} train left","{count} trains left",u)),wa("copy",h,w("{count} card","{count} cards",h))]},resultColumns(e,{scores:t,coast_bonus:n,longest_routes:o}){let r=[{heading:s("Points"),cells:t}];return n.includes(!0)&&r.push({heading:s("Coasts"),cells:n.map(a=>a?s("Yes"):s("No"))}),o&&gl(e)&&r.push({heading:s("Longest route"),cells:o}),r},resultNote(e,{scores:t,golden_ticket:n,longest_routes:o}){return n!==null&&n===e.you?s("You took the Golden Ticket."):n!==null?s("{name} took the Golden Ticket.",{name:j(e,n)}):!gl(e)||!o?void 0:t.some((a,i)=>t.some((c,l)=>a===c&&o[i]!==o[l]))?s("The longer route broke a tie."):s("The longest route only breaks ties.")}},gl=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",wa=(e,t,n)=>m`<span role="img" title=${n} aria-label=${n}>${E(e)}${t}</span>`;var eh={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function wl(e){let t=eh[e.map.key]?.map(l=>l.split(" ")),n=({between:l})=>t?.some(u=>l.every(h=>u.includes(h)))??!0,o=e.edges.filter(({cost:l})=>l>1),[r,a]=[o.filter(n),o.filter(l=>!n(l))],i=nh(e,a),c=r.map(l=>`M${tt(O(l))}h0`).join("");return{under:S`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(oh),r.toSorted((l,u)=>O(l).y-O(u).y).map(sh)]}}function nh(e,t){let n=new Map;for(let r of t){let[a,i]=r.between.map(l=>e.edgesAt[l].flatMap(({between:u})=>u)),c=a.filter(l=>i.includes(l)&&!r.between.includes(l));for(let l of c){let u=[...r.between,l].sort().join(),h=O({from:O(r),to:e.spots[l]},1/3);n.set(u,{centre:h,fords:[...n.get(u)?.fords??[],O(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${tt(a)}Q${tt(r)} ${tt(c)}`)).join("")}var oh=e=>S`
  <g class="bridge" transform="translate(${tt(O(e))}) rotate(${Ht(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function sh(e){let t=O(e),n=.95+.12*Math.sin(z(t,{x:0,y:0}));return S`<g class="peak" transform="translate(${tt(t)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var $l=10,vl=8,bl={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},$a=e=>ee([e],()=>{let{under:t,over:n}=wl(e);return S`
      ${t} ${pe("plain-lines",e.edges)}
      <path class="points" d=${St(Object.values(e.spots).map(Ve))} />
      ${n}
    `}),pe=(e,t)=>S`<path class=${e} d=${St(t)} />`;function kl(e){let t=(o,r=.25,a=.75)=>({from:O(o,r),to:O(o,a)}),n=e.flatMap(o=>o.cost>1?[t(o,.12,.24),t(o,.76,.88)]:t(o));return pe("openings",n)}var ho=(e,t,n="")=>S`
  <g class="rails seat-${e} ${n}">${pe("sleepers",t)}${pe("bed",t)}${pe("shine",t)}</g>
`,_l=(e,t,n)=>un(n,O(t),S`${pe("fresh-rail",[t])}${ho(e,[t])}`),va=e=>mn(O(e),e.cost,e.cost>1?"price costly":"price"),ba=({at:e,colour:t},{isWanted:n,isDealt:o,seat:r})=>S`
  <g class="city hue-${t} ${o?"":"left-out"} ${n?"wanted":""}" transform="translate(${tt(e)})">
    ${n?S`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${bl[t]} />
  </g>
`,_s=(e,t,n="")=>S`
  <g class="marker seat-${t} ${n}" transform="translate(${tt(e)})">
    <circle r="12" /><text>${Se(t)}</text>
  </g>
`,ka=e=>m`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${bl[e]} />
  </svg>`;function _a({lattice:e,state:t,stepsAt:n}){return e.citiesOf(t.my_cities).map(o=>({city:o,costTo:ol(o.point,n)}))}function xl(e){let{lattice:t,network:n,start:o}=e,r=_a(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:l}){let[u,h]=n.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:v})=>o&&v(h)+l<=v(o)),f=t.edgeName([u,h]),$=l>1?s("Costly rail {where}",{where:f}):s("Rail {where}",{where:f}),y=et(p.map(({city:v})=>v.name));return y?s("{rail}, towards {cities}",{rail:$,cities:y}):$}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:s("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Tl=({colour:e,name:t},n)=>m`<span class="standing">${ka(e)}${n}</span
    ><span class="place">${t}</span>`;function Al(e,t){let n=e.isPlan?e.emptied:e,o=_a(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,l]=ah(r.name,i,e.isPlan&&e.network.has(r.point));return b(hn(Tl(r,c),l),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return m`<div class="city-cards" role="group" aria-label=${s("Your cities")}>${o}</div>`}function ah(e,t,n){return t===0?[E("check"),s("{city}, joined",{city:e})]:n?[[t,E("route")],s("{city}, in your plan",{city:e})]:t===null?[d,e]:[t,w("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Sl=(e,t,n)=>m`
  <div class="city-cards">
    ${e.citiesOf(t).map(o=>{let r=n.has(o.point),a=m`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?s("joined"):s("not joined")}
        >${E(r?"check":"x")}</span
      >`;return m`<div class="city-card ${r?"done":""}">${Tl(o,a)}</div>`})}
  </div>
`,xs=(e,t,n)=>m`
  <ul class="plain">
    ${n.map((o,r)=>o.length?m`<li>
            ${Mt(t,r)}
            <span class="city-names">
              ${e.citiesOf(o).map(({colour:a,name:i})=>m`<span>${ka(a)}${i}</span> `)}
            </span>
          </li>`:d)}
  </ul>
`;var Ts=40,ih=[s("east"),s("south-east"),s("south"),s("south-west"),s("west"),s("north-west"),s("north"),s("north-east")],Ol=(e,t)=>ih[Math.round(Ht(e,t)/45+8)%8],Nt=e=>e.toSorted().join("_"),xa=class{constructor(t,n){let o={x:Ts,y:Ts*n};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*o.x,y:i*o.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(l=>this.spots[l]);return{id:Nt(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:$e(Object.values(this.spots),.55*Ts),reach:14,leastNameSize:10,unit:o,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[Nt(t)];citiesOf=t=>t.flatMap(n=>this.cityById.get(n)??[]);nearestCity=t=>re(this.cities,({at:n})=>z(n,t));placeName(t){let n=this.spots[t],o=this.nearestCity(n);if(o.point===t)return o.name;let[[r,a],[i,c]]=[t,o.point].map(u=>u.split(",").map(Number)),l=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return s("{steps} {way} of {city}",{steps:l,way:Ol(o.at,n),city:o.name})}edgeName([t,n]){let[o,r]=[this.spots[t],this.spots[n]],a=Ol(o,{x:r.x,y:o.y+(r.y-o.y)*(Ts/this.ground.unit.y)});return s("from {place}, going {way}",{place:this.placeName(t),way:a})}},Tt=ms({upright:1.6,wide:1},e=>e.points,(e,t)=>new xa(e,t));function As({rails:e,completion_rails:t},n){let o=t.filter(r=>r.seat===n);return new Set([...e,...o].map(({edge:r})=>Nt(r)))}function tn(e,t,n){let o=new Set(n?[n]:[]);for(let r of o)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)o.add(c);return o}var ch=199,At=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?Nt(t.edge):[])}),po=class e{rails=[];constructor(t,n,o,{marker:r,rails:a},i){this.lattice=t,this.state=n,this.seat=o,this.isPlan=i;let c=n.markers[o];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=As(n,o),this.network=tn(t,this.track,this.start);let l=a.map(u=>t.edgeById[u]);for(let u;u=l.find(h=>this.#t(h));)this.rails.push(u),this.track.add(u.id),this.network=tn(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:n})=>t+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=ch?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(t)].filter(n=>this.#t(n))}get steps(){let t=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let n=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:n};let o=n.includes(t);return{marker:this.marker,rails:o?n.filter(r=>r!==t):[...n,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let n=(ps(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),o=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&o.push(a);return{marker:this.marker,rails:o}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:n,between:o,cost:r})=>({id:n,between:o,cost:this.track.has(n)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,At([]),this.isPlan)}get undone(){return At(this.steps.slice(0,-1))}#t({id:t,between:n,cost:o}){return n.some(a=>this.network.has(a))&&!this.track.has(t)&&o<=this.budget}};var Ss=s("That is your turn. Press Send turn."),El={map:"usa",welcome:s("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[s("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),s("Good. Now press Place marker.")],[s("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),s("You have reached St. Louis, so it has a tick. Press Send turn.")],[s("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),Ss],[s("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),s("Your two rails can go in different places. Press Send turn.")],[s("A mountain takes a whole turn too, like a river. Cross it to Winston."),Ss],[s("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),Ss],[s("Rails belong to everyone. Join yours to the bot's."),s("Now you can build from the bot's whole railway too. Press Send turn.")],[s("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),Ss],[s("Two more rails, and all five of your cities are joined!"),s("That joins them all. Press Send turn.")]],farewell:s("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:n}=At(e);return t?[t]:n}};function Il(e,t,{remark:n,planButton:o,stage:r}){let a=(h,p)=>{let{marker:f,rails:$}=At(h),{spots:y,edgeById:v}=t.lattice;r({marker:f,rails:$},`${lh(h,$.length)} ${p}`),ie(f?[y[f]]:$.map(x=>v[x].to))},[i,c]=uh(t),l=bt("undo-2",s("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?d:[uo(e,a),o,Ie(e)];return[Dt(e,i,n||c),[t.isEmpty?u:l,mh(e,t)]]}function Ml({openPoints:e,budget:t}){return e.length?s("Tap a point that has no marker."):t===1?s("Tap a green line. Only a plain rail still fits this turn."):t?s("Tap a green line. A rail must touch your network."):s("No more rails fit. Tap one to pick it up again.")}function lh(e,t){return e.some(({type:n})=>n==="end_turn")?t?s("The coach would lay only this rail, and press Continue to end the turn."):s("The coach would lay no more, and press Continue to end the turn."):s("The coach would play this.")}function mh(e,{state:{phase:t},steps:n,budget:o,hasJoinedAll:r}){let a=(i,c,l="primary")=>Oe(e,i,c,`${l} push`);return t==="markers"?a(s("Place marker"),n):t==="building"&&o===1&&!r?a(s("Continue"),[...n,{type:"end_turn"}],""):t==="building"||r?a(s("Send turn"),n):a(s("Finish for me"),[...n,{type:"complete_for_me"}],"")}function uh({state:e,budget:t,spent:n,isEmpty:o,hasJoinedAll:r}){if(e.phase==="markers"){let c=o?s("Tap any point. Your railway starts there."):s("Tap another point to move it.");return[s("Place your marker"),c]}let a=e.phase==="building"?s("Your turn"):n?s("Missing rails: −{spent}",{spent:n}):s("Lay your missing rails");if(r)return[a,s("That joins them all.")];if(e.phase!=="building")return[a,s("The round is over. Join your cities and your marker.")];let i=[s("That is a whole turn."),s("Lay one more rail, or stop here with Continue."),s("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var en={width:340,margin:14,lane:15};function Nl(e,{scores:t,ending_score:n},o){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>en.margin+(r-p)/(r-a)*(en.width-2*en.margin),c=Math.ceil((r-a)/17),l=Array.from({length:r-a+1},(p,f)=>a+f),u=en.lane*t.length+8,h=t.map((p,f)=>`${j(e,f)} ${p}`).join(", ");return m`
    <svg
      class="score-track"
      viewBox="0 0 ${en.width} ${u+15}"
      role="img"
      aria-label=${s("Scores: {scores}. The game ends at {end}.",{scores:h,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${en.width-i(n)}
        height=${u}
      />
      <path class="buffers" d="M${i(n)} 0V${u}" />
      ${l.filter(p=>p%c===0).map(p=>S`
            <path class="mark" d="M${i(p)} 0V${u}" />
            <text class="figure" x=${i(p)} y=${u+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let $=en.lane*f+11;return S`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+o[f])} ${$}H${i(p)}" />
          <circle cx=${i(p)} cy=${$} r="8" /><text x=${i(p)} y=${$}>${Se(f)}</text>
        </g>`})}
    </svg>
  `}function Pl(e,t){let n=Tt(e),o=c=>t.flatMap(l=>l.type===c?[l.data.edge]:[]),[r,a]=[o("rail_placed"),o("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>s("put a marker {where}",{where:Os(n,[c])})),...r.length?[w("laid a rail {where}","laid {count} rails {where}",r.length,{where:Os(n,r.flat())})]:[],...a.length?[w("added a missing rail","added {count} missing rails",a.length)]:[]]}function Cl(e,t,n){switch(t.type){case"round_started":return s("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?s("The round ended: {names} joined all five cities.",{names:zt(n,t.data.finishers)}):s("The round ended: the rails ran out.");case"round_scored":{let{round:o,points_lost:r}=t.data.last_round,a=r.map((i,c)=>Ta(n,c,i));return s("Round {round} was scored: {losses}.",{round:o,losses:et(a)})}default:return}}function Ta(e,t,n){if(t===e.you)return n?w("You lost {count} point","You lost {count} points",n):s("You lost nothing");let o=j(e,t);return n?w("{name} lost {count} point","{name} lost {count} points",n,{name:o}):s("{name} lost nothing",{name:o})}function Ll(e,t){let n=Tt(e),o=t.find(a=>a.type==="place_marker");if(o)return s("a marker {where}",{where:Os(n,[o.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?w("a rail {where}","{count} rails {where}",r.length,{where:Os(n,r.flat())}):s("no more rails")}function Os({cities:e,spots:t,nearestCity:n},o){let r=e.filter(({point:c})=>o.includes(c)),a=new Set(o).size<o.length||o.length<=2;if(r.length&&(a||r.length>1))return s("at {cities}",{cities:et(r.map(({name:c})=>c))});let i=a?o.slice(-1):o.filter((c,l)=>l%2);return s("near {cities}",{cities:et([...new Set(i.map(c=>n(t[c]).name))])})}function Es(e,t,n,o,r){let a=n.last_round;if(!a)return d;let i=new Set(a.rails.map(({edge:u})=>Nt(u))),c=a.points_lost.map((u,h)=>{let p=Ta(t,h,u),f=[It(h),m`<b class=${u?"lost":"gained"}>${u?`−${u}`:E("check")}</b>`];return b(hn(f,p),()=>r?.(h),{kind:"loss",pressed:h===o,disabled:!r})}),l=a.points_lost[o]?a.markers[o]:e.citiesOf(a.cities[o])[0].point;return m`
    <section class="round-end" aria-label=${s("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${j(t,o)}</bdi></b> ${dh(a.completions[o].map(e.edge))}
      </p>
      ${Sl(e,a.cities[o],tn(e,i,l))}
      ${Nl(t,n,a.points_lost)}
    </section>
  `}function dh(e){if(!e.length)return m`<span>${s("No rail is missing.")}</span>`;let t=[1,2].flatMap(o=>{let r=e.filter(a=>a.cost===o).length;return r?m`${r} × <span class="coin ${o>1?"costly":""}">${o}</span>`:[]}),n=e.reduce((o,{cost:r})=>o+r,0);return m`<span>
    ${s("Missing rails:")} ${t[0]} ${t[1]?m`+ ${t[1]}`:d} = <b>${n}</b>
  </span>`}var Me=({last_round:e,round:t})=>e?.round===t,fo=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function go(e,t,{draft:n,isOpen:o}={}){let{game:r,state:a,secrets:i,verdict:c}=t,l=Tt(e);if(Me(a)&&a.last_round)return Aa(e,r,a.last_round,fo(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),h=c?.seat??r.you,p=u?.[h??-1]??a.my_cities,f=As(a,h),$=tn(l,f,a.markers[h??-1]??null),y=l.edges.filter(({id:C,between:ut})=>f.has(C)&&$.has(ut[0])),v=a.completion_rails.filter(({seat:C})=>C===h||h===null),[x,T]=[c?.played,c?.better].map(C=>ph(l,C??[])),N=n?.rails??[],I=o&&n?n.openEdges:[],D=S`
    ${$a(l)} ${pe("network",y)} ${kl(I)}
    ${fh(l,t)} ${Bl(l,r,v,"missing")}
    ${ho(h??0,N,n?.isPlan?"planned":"staged")}
    ${Dl(l,r,p,c?null:u)} ${gh(l,t)}
    ${N.map((C,ut)=>n?.isPlan?mn(O(C),ut+1,"step"):C.cost>1||a.phase==="completing"?va(C):null)}
    ${n?.marker?_s(l.spots[n.marker],h??0,"staged"):null}
    ${Jo(x,T)}
  `,M=[...a.rails,...v].map(({edge:C})=>l.edge(C)),_=w("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),Y=Rl(l,D,p,[...M,...N,...I,...x,...T],[...a.markers,n?.marker]);return{...Y,names:[...zo(x,T),...Y.names],description:_,chapter:`building-${a.round}-${c?.version}`,focus:[...x,...T].flatMap(({from:C,to:ut})=>[C,ut])}}function Aa(e,t,n,o){let r=Tt(e),a=n.completions[o].map(r.edge),i=n.rails.map(({edge:h})=>r.edge(h)),c=n.cities.map((h,p)=>p===o?h:[]),l=S`
    ${$a(r)} ${pe("finished-rails",i)} ${ho(o,a,"missing")}
    ${Dl(r,t,[],c)} ${_s(r.spots[n.markers[o]],o)}
    ${a.map(va)}
  `,u=Rl(r,l,c[o],[...i,...a],[n.markers[o]]);return{...u,keepClear:[...u.keepClear,...be(a.map(h=>Ve(O(h))),32)],description:s("The board after round {round}, with missing rails. Player: {name}.",{round:n.round,name:j(t,o)}),names:u.names.filter(({wanted:h})=>h),chapter:`scored-${o}`,focus:a.flatMap(({from:h,to:p})=>[h,p])}}var Rl=({map:e,ground:t,cities:n,spots:o},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:$l,names:n.map(({id:l,at:u,name:h})=>({at:u,text:h,wanted:a.includes(l)})),keepClear:[...be(i,vl),...be(c.flatMap(l=>l?Ve(o[l]):[]),18)],betterClear:be(t.links.filter(hh).map(l=>Ve(O(l))),12),targets:[]}),hh=e=>e.cost>1;function ph({spots:e,edgeById:t},n){let{marker:o,rails:r}=At(n);return o?[Ve(e[o])]:r.map(a=>t[a])}function fh(e,{game:t,state:n,news:o}){let r=o.slice(o.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:l})=>c.type==="rail_placed"?[[Nt(c.data.edge),l]]:[])),i=({edge:c})=>a.has(Nt(c));return[Bl(e,t,n.rails.filter(c=>!i(c))),ct(n.rails.filter(i),({edge:c})=>Nt(c),({edge:c,seat:l})=>_l(l,e.edge(c),a.get(Nt(c))??0))]}var Bl=(e,t,n,o)=>t.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return ho(r,a.map(({edge:i})=>e.edge(i)),o)}),Dl=(e,t,n,o)=>e.cities.map(r=>{let a=o?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?ba(r,{isDealt:i,isWanted:n.includes(r.id)}):ba(r,{isDealt:i,isWanted:!0,seat:a})}),gh=({spots:e},{state:t,news:n})=>t.markers.map((o,r)=>{if(!o)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=_s(e[o],r);return a?un(a.delay,e[o],i):i});var Is=class{#t={version:0,text:""};#e=!1;#n=null;constructor(t,n){this.shown=t,this.map=n;let o=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new En(t,o)}scene(t){let{shown:n,map:o}=this,r=this.#r;if(r)return Aa(o,n.game,r,this.#h(r));let a={game:n.game,state:this.#o,news:t},i=this.#i;return!i||!this.#s?go(o,a,{draft:i}):{...go(o,a,{draft:i,isOpen:!0}),targets:xl(i),choose:(c,l)=>{let u=i.lattice.cities.find(h=>h.at===l);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Ml(i))}}}dock(){let{shown:t}=this,n=this.#r;if(n)return this.#f(n);let o=this.#i,{cities:r}=this.#o,a=r?xs(Tt(this.map),t.game,r):d;if(!o)return[xn(t),a,m`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(o);return m`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${Al(o,l=>this.#d(o,l))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:n,isPlaying:o,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||Me(t))&&(this.#e=!1),Me(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,l=o&&t.markers[n.you??0]===null;return i&&l&&!c?a:null}get#i(){let{game:t,isMyTurn:n,isPlaying:o,staged:r}=this.shown;if(t.you===null||!o)return;let a=this.planning.isOpen||!n,i=a?At(this.planning.steps):r??At([]);return new po(Tt(this.map),this.#o,t.you,i,a)}#a=(t,n="")=>{let{shown:o,planning:r}=this;r.isOpen?r.steps=this.#u(t):o.staged=t,this.#l(n)};#u({marker:t,rails:n}){let[o,{steps:r}]=[Tt(this.map),this.planning],a=l=>new po(o,this.#o,this.shown.game.you??0,l,!0),i=a(At(r)).start===null,c=a({marker:t,rails:i?At(r).rails:n});return c.start===null?r.filter(({type:l})=>l==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,n){if(!this.#s||this.shown.guidance!==null||t.network.has(n.point))return ie([n.at]);let o=t.towards(n.point),r=o.marker===t.marker&&o.rails.length===t.rails.length;this.#a(o,r?s("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=t.lattice.edgeById[o.rails[o.rails.length-1]];return ie([a?.to??n.at])}#c=t=>{let n=t.type==="place_marker"?this.#o.markers.indexOf(t.point):-1;return n<0?void 0:s("{name} put a marker on your point.",{name:j(this.shown.game,n)})};#p(t){let{shown:n,planning:o}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(o.isOpen){let i=t.start?0:At(o.steps).rails.length,c=t.start?s("Tap lines or cities in order. They are built on your turns."):i?s("Tap a point for your marker. The rails that it touches are kept."):s("Tap a point for your marker, and then lines in order."),l=w("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return o.controls(l,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=o.button();return n.isMyTurn?Il(n,t,{remark:r,planButton:a,stage:this.#a}):[xn(n),[a,Ie(n),this.#m(),lo(n)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?bt("history",s("Last round"),()=>this.#e=!0):d}#h(t){return this.#n?.round===t.round?this.#n.seat:fo(this.shown.game,t)}#f(t){let[{shown:n},o,{round:r}]=[this,this.#o,t],a=f=>this.#n={round:r,seat:f},i=Es(Tt(this.map),n.game,o,this.#h(t),a);if(n.game.status!=="running")return m`<h3>${s("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},l=n.game.you===null?null:t.points_lost[n.game.you],u=l?w("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",l):l===0?s("You joined all five cities, and lose nothing!"):"",h=Me(o)&&!n.isMyTurn,p=Me(o)?Oe(n,s("Next round"),[{type:"confirm_round"}],"primary push"):b(s("Continue"),c,{kind:"primary push",disabled:n.isBusy});return m`
      ${h?xn(n):Dt(n,s("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${s("Tap a player to see their rails.")}</small
        >${h?lo(n):p}
      </div>
    `}};var Yl=()=>m`
  <p>
    ${s("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${s("A round")}</h2>
  <ol>
    ${me(s("Cities."),s("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${me(s("Markers."),s("In turn, each player puts a marker on a free point."))}
    ${me(s("Rails."),s("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${me(s("The end."),s("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${s("Where you can build")}</h2>
  <p>
    ${s("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${s("Scoring")}</h2>
  <p>
    ${s("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${s("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${s("The published rules")}</h2>
  <p>${s("A table that plays by them has two more:")}</p>
  <ul>
    <li>${s("A round also ends when 84 rails are down.")}</li>
    <li>
      ${s("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var jl={play:(e,t)=>new Is(e,t),scene:go,rules:Yl,lesson:El,deeds:Pl,milestone:Cl,turnInWords:Ll,details(e,{game:t,state:n,secrets:o}){if(Me(n)&&n.last_round)return Es(Tt(e),t,n,fo(t,n.last_round));let r=t.seats.map(({seat:i})=>i===t.you?n.my_cities:[]),a=o?.title==="transamerica"?o.cities:n.cities??r;return xs(Tt(e),t,a)},figures:(e,{scores:t},n)=>m`<b>${t[n]}</b> <span class="unit">${w("point","points",t[n])}</span>`,resultColumns:(e,{scores:t})=>[{heading:s("Points"),cells:t}]};var Ne={transamerica:jl,"first-journey":yl};var Hl=({take_back:e,seats:t})=>JSON.stringify([e,t.map(n=>n.wants_to_cancel)]),Nn=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,n,o,r){this.game=t,this.events=n,this.signal=o,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:n})=>n!==this.game.you);return this.mySeat!==null&&t.some(({username:n,bot_level:o})=>n||!o)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let n=t.version!==this.game.version||t.status!==this.game.status,o=Hl(t)!==Hl(this.game);this.game=t,n&&(this.staged=void 0),(n||o)&&this.settle(),A()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,A()},450)}async sendTurn(t){}async setPlan(t){}};var wh=1100,Ms=class extends Nn{#t=-1;constructor(t,n,o,r){super($h(t),[],r,new Map),this.positions=t.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<o||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let n=o=>JSON.stringify([this.lesson.targetsOf(o),o.map(r=>"tickets"in r?r:r.type)]);if(n(t)!==n(this.taught))return this.staged=void 0,W(s("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await ht(wh),this.signal.aborted)return;this.#n()}}#n(){let{taught:t,events:n,secrets:o=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=o,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function $h({options:e}){let t=[null,"easy"].map((o,r)=>({seat:r,bot_level:o,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Wl({params:{title:e},query:t,signal:n}){if(!Object.hasOwn(Ne,e))return gt(404);let o=Ne[e],{lesson:r}=o,[a,i,c]=await Promise.all([G(),Uo(`recordings/${e}.json`),g("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),qo({title:e,key:r.map})]);if(!i)throw Jn();let l=a.find(I=>I.key===e),u=new Ms(i,r,Number(t.get("step")),n),[h,p]=[o.play(u,c),new kn(u,o,c)],f=t.has("step"),$=!1;function y(I){let _=(f?r.targetsOf(u.taught):[]).flatMap(C=>I.targets.find(ut=>ut.id===C)??[]).find(({chosen:C})=>!C);return{...I,targets:_?[_]:[],choose:C=>{$=!C&&!!_,C&&I.choose?.(C)},beacon:_&&O(_)}}function v(I,D){if(!u.isMyTurn)return s("Now it is the bot's turn. Watch the board.");if($&&!I)return s("Tap inside the blue ring.");let[M,_]=r.steps[u.step];return I&&D?_??M:M}let x=()=>m`
    <h2>${s("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${b(s("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,T=()=>m`
    <section class="ending won">
      <h2 role="status">${E("trophy")}${s("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${h.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${s("Rules")}</a>
      ${b(s("Play a real game"),()=>so(l,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function N(){let{game:I,step:D}=u,M=y(h.scene(p.news)),_=!M.beacon;u.guidance=v(_,r.targetsOf(u.taught).length>0),f&&!n.aborted&&location.search!==`?step=${D}`&&history.replaceState(history.state,"",`?step=${D}`);let Y=r.steps.length,C=m`<small class="progress"
      >${s("{number} of {total}",{number:Math.min(D+1,Y),total:Y})}</small
    >`;return m`
      <div class="table lesson ${_?"ready":""} ${I.result?"over":""}">
        ${gn("/",s("Leave the lesson"),ce(l),"",C)}
        ${vn(I,I.state,I.waiting_on,o)} ${p.view()} ${fn(M)}
        <section class="dock" aria-label=${s("Your move")}>
          ${I.result?T():f?h.dock():x()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:s("Learn {title}",{title:l.name}),fullScreen:!0,view:N}}var Ns=e=>m`
  <dl class="facts">
    ${e.map(([t,n])=>m`<div>
          <dt>${t}</dt>
          <dd>${n}</dd>
        </div>`)}
  </dl>
`,q=(e,t,n)=>e.length?m`<ul class="rows">
        ${ct(e,vh,o=>m`<li>${t(o)}</li>`)}
      </ul>`:m`<p class="empty">${n}</p>`,vh=(e,t)=>e.id??e.game_id??e.account_id??t,nt=(e,t)=>m`<span class="lines"><b>${e}</b><small>${t}</small></span>`;var Ps=({status:e,state:t})=>e==="cancelled"&&!t;function Pn({cancel_reason:e,creator_id:t,seats:n}){if(e==="expired")return s("Not filled in time");let o=e==="declined",r=n.find(i=>o?i.status==="declined":i.account_id===t);if(!r?.username||!(o||e==="called_off"))return s("Cancelled");if(r.account_id===k()?.id)return o?s("You declined"):s("You called it off");let a=r.username;return o?s("{name} declined",{name:a}):s("{name} called it off",{name:a})}var yo=e=>e.creator_id===k()?.id,wo=({seats:e})=>e.flatMap(({status:t,username:n})=>t==="invited"&&n?n:[]),nn=({seats:e})=>e.filter(({status:t})=>t==="open").length;function Cs(e){let t=Jt(e.clock);return wo(e).length+nn(e)>1?s("The game and its clock start when the last seat is taken: {clock}.",{clock:t}):s("The game and its clock start as soon as you sit down: {clock}.",{clock:t})}var Ls=({id:e})=>g("POST /v1/games/{game_id}/join",{game_id:e}),Rs=({id:e})=>g("POST /v1/games/{game_id}/leave",{game_id:e});var Bs=e=>e.legal_actions.length>0;function Cn(e){if(e.status==="open")return bh(e);let t=xt(e.updated_at);if(Ps(e))return{text:Pn(e),time:t};let n=e.you===null?null:e.seats[e.you];return n?.status==="resigned"&&!e.annulled?{text:s("You resigned"),time:t}:n?.status==="forfeited"&&!e.annulled?{text:s("You forfeited on time"),time:t}:e.status!=="running"?{text:bn(e),time:t}:n?kh(e,n):{text:s("In play"),time:t}}function bh(e){if(Je(e))return{text:s("You are invited"),time:xt(e.created_at),needsMe:!0};let t=nn(e);return{text:t?w("{count} seat free","{count} seats free",t):s("Waiting for {names}",{names:et(wo(e))}),time:s("Clock: {time}",{time:de(e.clock.bank_seconds)})}}function kh(e,t){let n=e.waiting_on.filter(a=>a!==t.seat),o=xh(e,Bs(e)?t:e.seats[n[0]]),r=_h(e,t);return r?{text:r,time:o,needsMe:!0}:n.length?{text:s("Waiting for {names}",{names:zt(e,n)}),time:o}:{text:e.waiting_on.length?s("Your time ran out"):s("Being scored"),time:o}}function _h(e,t){return e.take_back&&!e.take_back.agreed.includes(t.seat)?s("Allow a take-back?"):Bs(e)?s("Your turn"):!t.wants_to_cancel&&e.seats.some(o=>o.wants_to_cancel)?s("Agree to cancel?"):null}function xh(e,t){return t&&$n(t)?t.account_id===k()?.id?s("You are on vacation"):s("On vacation"):t?.deadline?ao(t.deadline):xt(e.updated_at)}var fe=(e,t,n)=>q(e,o=>Th(o,t),n);function Th(e,t){let{text:n,time:o,needsMe:r}=Cn(e);return m`
    <a class="row game-row" href="/games/${e.id}">
      ${Kt(e.title,"thumbnail")}
      <span class="lines">
        ${nt(m`${le(t,e.title)}
          ${e.ladder_id?m`<span class="pill">${s("Ladder")}</span>`:d}`,Ah(e))}
        <span class="standing">
          ${r?m`<span class="pill bright">${n}</span>`:m`<span>${n}</span>`}
          <small>${o}</small>
        </span>
      </span>
    </a>
  `}function Ah(e){let t=os(e);return t?e.seats.some(o=>o.account_id&&o.account_id===k()?.id)?s("with {names}",{names:t}):t:e.status==="open"?s("Nobody else yet"):s("Nobody else")}async function Gl({signal:e}){let[t,n]=await Promise.all([G(),k()?Sh(e):null]);return n?.current.length||n?.past.items.length?{title:s("My games"),view:()=>Eh(t,n)}:{title:s("Play"),view:()=>Oh(t)}}async function Sh(e){await J.whenKnown(),J.whenAnyComes(V,e);let[t,n]=await Promise.all([P("GET /v1/games",{stage:"current"}),vt("GET /v1/games",{stage:"past",limit:5})]),o=({seats:c,you:l})=>c[l??-1].deadline??"9",r=t.filter(Bs);r.sort((c,l)=>o(c).localeCompare(o(l)));let a=t.filter(c=>Cn(c).needsMe),i=t.filter(({status:c})=>c==="running");return{myTurn:r,current:[...new Set([...r,...a,...i,...t])],past:n}}function Oh(e){let t=Q("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>m`<a href="/sign-in">${n}</a>`});return m`
    <header class="hero">
      <h1>${s("All aboard")}</h1>
      <p>
        ${s("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${na(e,[])} ${k()?d:m`<p class="centred faint">${t}</p>`}
  `}var Eh=(e,{myTurn:t,current:n,past:o})=>m`
  <header class="heading">
    <h1>${s("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${E("plus")}${s("New game")}</a
    >
  </header>
  ${t.length?Ih(t):d}
  ${fe(n,e,s("You have no game on. Start one below."))}
  ${k()?.guest?m`<p class="note">
          <span>${s("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${dt("/sign-up")}>${s("Sign up to play anywhere")}</a>
        </p>`:d}
  ${o.items.length?m`<h2>${s("Past games")}</h2>
          ${fe(o.items,e,"")}${_t(o)}`:d}
  <h2>${s("Start a game")}</h2>
  ${na(e,[...n,...o.items])}
`,Ih=e=>m`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${w("Take your turn","Take your turns",e.length)}</b>
      <span>${w("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${E("chevron-right")}
  </a>
`;var Ul={cancel_declined:s("An offer to cancel was declined."),challenged:s("You were challenged to this game."),forfeited:s("A player forfeited on time."),message_sent:s("A message was sent in the chat."),paired:s("The ladder started this game."),plan_stopped:s("Your plan was stopped."),resigned:s("A player resigned."),round_scored:s("A round was scored."),take_back_declined:s("A take-back was declined."),timed_out:s("Your time ran out, so a bot took your turn."),rival_timed_out:s("A player's time ran out, so a bot took their turn."),turns_taken_back:s("A turn was taken back."),vacation_spent:s("A day of vacation saved you from a time-out.")};function Fl(e,t){let n=[...new Set(e.map(({type:i})=>i))],o=t.seats[t.you??-1],r=t.status==="running"&&o?.status==="playing",a=w("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(o?.time_outs??0));return n.flatMap(i=>[Ul[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}function ql({type:e},t){let n=t?.you?.status,o=n==="active"||n==="paused";if(n==="invited")return s("You are invited to this ladder");switch(e){case"ladder_invited":return o?s("You have joined this ladder"):s("An invitation is closed");case"ladder_removed":return o?s("You are back in this ladder"):s("You were removed from this ladder");case"membership_paused":return n==="paused"?s("You are paused in this ladder"):s("Your pause has ended");case"ladder_closed":return s("This ladder was closed");case"ladder_handed_over":return s("This ladder was handed to you");case"season_closed":return s("A season has closed");default:return s("There is news")}}var Sa={challenged:s("You have been challenged."),deadline_near:s("Your time is running out."),invited:s("You are invited to a game."),ladder_invited:s("You are invited to a ladder."),paired:s("A ladder game has started."),take_back_asked:s("A player asks to take back their turn."),timed_out:Ul.timed_out,vacation_ended:s("Your vacation has ended, and a game waits for you.")};var Mh=40,Vl=100,Kl=0;async function Jl({signal:e,isReload:t}){if(!k())return gt(401);await J.whenKnown(),J.whenAnyComes(V,e);let[n,o,r]=await Promise.all([g("GET /v1/me/overview",{}),G(),P("GET /v1/ladders",{mine:!0})]),a=Number(n.last_notification_id);t||(Kl=a-n.unread_notifications);let i=String(Math.max(0,a-zn)),{items:c}=await g("GET /v1/me/notifications",{after:i,limit:zn}),l=Nh(c),u=await Ph(l);!e.aborted&&c.some(({read:p})=>!p)&&J.markRead(l[0].latest.id);function h(p){let[f,$]=[u.get(p.game_id??""),p.ladder_name];if(f){let{text:x,needsMe:T}=Cn(f);return{heading:x,subject:Ch(f,o,$),page:qt(p),needsMe:T}}if(p.game_id)return{heading:s("You gave up your seat"),subject:s("A private table")};if(p.type==="server_restored")return{heading:s("The server was restored"),subject:s("Recent turns may be lost")};let y=r.find(({id:x})=>x===p.ladder_id),v=y||p.type!=="ladder_closed"?qt(p):void 0;return{heading:ql(p,y),subject:$??"",page:v}}return{title:s("Inbox"),view:()=>m`
      <header class="heading">
        <h1>${s("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${s("Notifications")}</a>
      </header>
      ${q(l,p=>Lh(p,h(p.latest),u.get(p.latest.game_id??"")),s("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Nh(e){let t=new Map;for(let n of e.toReversed()){let o=qt(n),r=t.get(o)??{id:o,latest:n,fresh:[]};Number(n.id)>Kl&&r.fresh.unshift(n),t.set(o,r)}return[...t.values()].filter(({fresh:n},o)=>n.length||o<Mh)}async function Ph(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;t.length;){let r=t.splice(0,Vl).join();n.push(g("GET /v1/games",{ids:r,limit:Vl}))}let o=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(o.map(r=>[r.id,r]))}function Ch(e,t,n){let[o,r]=[le(t,e.title),os(e)];return n?s("{title} with {names}, in {ladder}",{title:o,names:r,ladder:n}):r?s("{title} with {names}",{title:o,names:r}):o}function Lh({latest:e,fresh:t},{heading:n,subject:o,page:r,needsMe:a},i){let c=i?Fl(t.length?t:[e],i):"",l=m`
    <span class="lines">
      <b class=${a?"call":d}>${n}</b>
      <small>${o}</small>
      ${c?m`<small class="told">${c}</small>`:d}
    </span>
    <span class="lines end">
      ${t.length?m`<span class="pill bright">${s("New")}</span>`:d}
      <small>${xt(e.at)}</small>
    </span>
  `;return r?m`<a class="row" href=${r}>${l}</a>`:m`<div class="row">${l}</div>`}var Oa=e=>e.holds.map(t=>m`<p class="note"><span>${Rh(t,e)}</span></p>`);function Rh({reason:e,until:t},{season:n,table_size:o,member_count:r,you:a}){let i={when:t?yn(t):"",number:n?.number??0};switch(e){case"ladder_paused":return s("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return s("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return s("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",o-r);case"you_are_paused":return s("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return Q("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>m`<a href="/settings/vacation">${c}</a>`});case"resting":return s("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return s("No new game starts for now.")}}var $o=50,Pe=({rating:e,provisional:t})=>m`${e}${t?m`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> ${s("provisional")}</span>`:d}`,Ds=(e,t)=>[le(t,e.title),e.format==="rated"?s("rated, tables of {size}",{size:e.table_size}):s("by challenge"),w("{count} member","{count} members",e.member_count).replace(" "," "),e.archived_at?s("archived"):e.paused&&s("paused")].filter(Boolean).join(" · "),Ln=e=>["active","paused"].includes(e?.status??""),Zt=e=>e.organiser_id===k()?.id,Ys=e=>Zt(e)||k()?.admin;var zl=(e,t)=>m`
  <section class="card" aria-label=${s("Your membership")}>
    ${e.you&&Ln(e.you)?Yh(e,e.you,t):[Bh(e),Oa(e)]}
  </section>
`;function Bh(e){let{id:t,you:n,access:o}=e,r=n?.status==="invited",a=o==="open"&&n?.status!=="removed";if(!r&&!a&&!Zt(e))return Dh(e);let i={ladder_id:t},c=()=>g("POST /v1/ladders/{ladder_id}/join",i,{}),l=()=>g("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return k()?.guest??!0?m`
      <p>${s("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${dt("/sign-up")}>${s("Sign up to join")}</a>
        <a class="button" href=${dt("/sign-in")}>${s("Sign in")}</a>
      </div>
    `:m`
    <p>${r?s("You are invited to this ladder."):s("You are not in this ladder.")}</p>
    <div class="actions">
      ${rt(s("Join the ladder"),c,{kind:"primary"})}
      ${r?rt(s("Decline"),l):d}
    </div>
  `}function Dh({organiser_username:e,you:t}){let n=k(),o=e?m`<a href=${Vt(e)}><bdi>${e}</bdi></a>`:s("the organiser");if(n&&!n.guest){let r=m`<b><bdi>${n.username}</bdi></b>`;return m`<p>
      ${t?.status==="removed"?s("The organiser has removed you from this ladder."):d}
      ${Q("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:o,username:r})}
    </p>`}return m`
    <p>
      ${Q("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:o})}
    </p>
    <div class="actions">
      <a class="button" href=${dt("/sign-up")}>${s("Sign up")}</a>
      <a class="button" href=${dt("/sign-in")}>${s("Sign in")}</a>
    </div>
  `}function Yh(e,t,n){let{id:o,format:r,holds:a}=e,i={ladder_id:o,if_status:t.status},c=f=>g("POST /v1/ladders/{ladder_id}/join",i,f),l=t.status==="paused",u=X(s("Games at once"),"max_games",{type:"number",value:t.max_games,min:1,max:$o}),h=U(f=>c({max_games:f.number("max_games")})),p=m`<b>${t.rating}</b>`;return m`
    <p>
      ${t.provisional?Q("Your rating is {rating}, a guess until you have played ten games.",{rating:p}):Q("Your rating is {rating}.",{rating:p})}
      ${a.length?d:jh(r,n)}
    </p>
    ${Oa(e)}
    ${r==="rated"&&!l?B(u,s("Set"),h,{kind:"inline",button:""}):d}
    <div class="actions">
      ${l?rt(s("Come back"),()=>c({}),{kind:"primary"}):Hh(e)}
      ${Wh(e)}
    </div>
  `}function jh(e,t){return e==="rated"?s("You get a game as soon as there is a new opponent, which can take until another game ends."):t?s("You are in first place, so the challenges come to you."):s("Challenge a member above you to climb.")}function Hh({id:e,format:t}){let n=U(()=>g("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),o={title:s("Pause, and give up a place?"),text:s("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:s("Pause")};return b(s("Pause"),t==="rated"?n:()=>F(o,n))}function Wh(e){let t=U(()=>g("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),n=[s("Your running games go on, and your rating is kept."),e.format!=="rated"&&s("If you return, you start last."),e.access!=="open"&&!Zt(e)&&s("You will need a new invitation to return.")],o={title:s("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:s("Leave")};return b(s("Leave"),()=>F(o,t),{kind:"quiet"})}var Gh=2e3,Ea=({holds:e})=>e.some(({reason:t})=>t==="season_closing");function js(e,t){Ea(e)&&setTimeout(()=>t.aborted||V(),Gh)}var Ia=({number:e})=>s("Season {number}",{number:e}),Uh=({min_games:e})=>e?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):s("Every member gets a final place.");function Ma(e,t){let{number:n,status:o,started_at:r,closes_at:a}=t,i=o==="closed"?s("It ran from {start} to {end}.",{start:K(r),end:K(a)}):Ea(e)?s("Season {number} is closing.",{number:n}):s("Season {number} closes on {when}.",{number:n,when:yn(a)});return m`<p class="faint">${i} ${Uh(t)}</p>`}function Na(e,{number:t}){let n={ladder_id:e.id,season:t},o=()=>Sn(jt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${t}.csv`),r=s("Final table of season {number} (CSV)",{number:t});return Zt(e)?b(s("CSV"),o,{kind:"small",icon:"download",label:r}):d}function Zl({id:e},t,n){let o=r=>m`<a
      href="/ladders/${e}${r?`?season=${r.number}`:""}"
      aria-current=${r===n?"page":d}
      >${r?Ia(r):s("Now")}</a
    >`;return t.length?m`<nav class="tabs" aria-label=${s("Seasons")}>${[void 0,...t].map(o)}</nav>`:d}function Xl(e,t){let{season:n}=e,o=t.filter(({status:a})=>a==="closed"),r=a=>m`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${a.number}">
        ${nt(s("Season {number}: final table",{number:a.number}),s("Closed on {date}",{date:K(a.closes_at)}))}
      </a>
      ${Na(e,a)}
    </div>
  `;return!n&&!o.length?d:m`
    <section class="card" aria-label=${s("Seasons")}>
      <h2>${s("Seasons")}</h2>
      ${n?Ma(e,n):m`<p class="faint">${s("No season is running.")}</p>`}
      ${n&&!Ea(e)?m`<div class="actions">${Fh(e,n)}</div>`:d}
      ${o.length?q(o,r,""):d}
    </section>
  `}function Fh({id:e,seasons:t},{number:n}){let o={title:s("Close season {number} now?",{number:n}),text:[s("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),t?s("The next season begins at once, with the same ratings and places."):s("No other season follows.")].join(" "),yes:s("Close the season")},r=()=>g("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:n});return b(s("Close the season"),()=>F(o,U(r)))}var Hs=(e,t)=>q(e,n=>m`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((o,r)=>o.rank-r.rank).map(o=>Vh(o,n))}
          <small>${[xt(n.finished_at),qh(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?d:t?.(n)}
      </div>
    `,s("No game has finished yet."));function qh({annulled:e,annulled_reason:t,reason:n}){return e?s("Annulled: {reason}",{reason:t??""}):n==="cancelled"?s("Cancelled, so only leaving counts"):""}function Vh({rank:e,username:t,status:n,rating_before:o,rating_after:r},{annulled:a,reason:i}){let c=r===null||o===null?null:r-o;return m`<span>
    ${a||i==="cancelled"?"":Te(e)}
    <b><bdi>${t}</bdi></b> ${Rt({status:n})}
    ${c===null?d:Pa(c)}
  </span>`}var Pa=e=>m`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var Kh={already_playing:s("playing you"),rematch_too_soon:s("played you lately"),too_many_incoming:s("busy defending"),too_many_outgoing:s("finish a challenge first")};function Ws(e,t,n=o=>zh(e,o)){if(!t.length)return m`<p class="empty">${s("Nobody has joined yet.")}</p>`;let o=r=>m`
    <tr class=${r.account_id===k()?.id?"mine":d}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Po(e.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${Jh(r)}</small>
          </span>
          ${n(r)}
        </span>
      </th>
      <td class="number"><b>${Pe(r)}</b></td>
      <td class="number">${r.season_wins??r.wins}/${r.season_games??r.games}</td>
    </tr>
  `;return m`
    <table class="card standings" aria-label=${s("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${s("Place")}</span></th>
          <th>${s("Player")}</th>
          <th class="number">${s("Rating")}</th>
          <th class="number">${t[0].season_games===null?s("Won"):s("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${ct(t,r=>r.account_id,o)}
      </tbody>
    </table>
    ${t.some(r=>r.provisional)?m`<small>${s("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:d}
  `}function Jh(e){return"status"in e?[e.account_id===k()?.id&&s("you"),e.bot_account&&s("a program"),e.status==="paused"&&s("paused"),e.away_until&&s("away until {date}",{date:K(e.away_until)}),Kh[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?s("too few games"):""}function zh({id:e,clock:t,allow_vacation:n},o){if(!("can_challenge"in o&&o.can_challenge))return d;let{username:r}=o,a=async()=>{let u=await g("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:r});await Z(`/games/${u.id}`)},c=o.away_until&&n&&t.bank_seconds>=H?s("They are on vacation, so their clock stands still until they are back."):"",l={title:s("Challenge {username}?",{username:r}),text:[s("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Jt(t)}),c].join(" "),yes:s("Challenge"),kind:"primary"};return b(s("Challenge"),()=>F(l,a),{kind:"small primary",label:s("Challenge {username}",{username:r})})}async function Ql({params:e,query:t,signal:n}){let o={ladder_id:e.id},r=Number(t.get("season")),a=await g("GET /v1/ladders/{ladder_id}",o),i=Ln(a.you)&&!t.has("top")?a.you?.username:void 0,[c,l,u,h,p,f]=await Promise.all([G(),r?vt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...o,season:r}):vt("GET /v1/ladders/{ladder_id}/standings",{...o,around:i}),vt("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),vt("GET /v1/games",{...o,status:"running",limit:6}),a.you?P("GET /v1/games",{...o,status:"running",mine:!0}):[],P("GET /v1/ladders/{ladder_id}/seasons",o)]);J.whenAnyComes(V,n),Lt(n),js(a,n);let $=`/ladders/${a.id}`,y=f.filter(({status:D})=>D==="closed"),v=y.find(({number:D})=>D===r),x=v??a.season,T=()=>h.items.filter(({you:D})=>D===null),N=!r&&l.items.some(({position:D,account_id:M})=>D===1&&M===k()?.id),I=(l.items[0]?.position??1)>1;return{title:a.name,view:()=>m`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${Ds(a,c)}</p>
        </div>
        ${Ys(a)?m`<a class="button" href="${$}/organise"
                >${E("settings")}${s("Organise")}</a
              >`:d}
      </header>
      ${a.description?m`<p class="said" dir="auto" .textContent=${a.description}></p>`:d}
      <div class="columns">
        <div class="stack">
          ${v?d:Zh(a,N,p,c)}
          ${Zl(a,y,v)}
          <div class="heading">
            <h2>
              ${r?s("Season {number}: final table",{number:r}):s("Standings")}
            </h2>
            ${v?Na(a,v):d}
          </div>
          ${x?Ma(a,x):d}
          ${I&&!r?m`<a href="${$}?top">${s("Show from the top")}</a>`:d}
          ${Ws(a,l.items)} ${_t(l)}
        </div>
        <div class="stack">
          ${T().length?m`<h2>${s("In play")}</h2>
                  ${fe(T(),c,"")}${_t(h)}`:d}
          <h2>${s("Results")}</h2>
          ${Hs(u.items)} ${_t(u)}
          <details class="card">
            <summary>${s("How this ladder works")}</summary>
            ${Xh(a,c)}
          </details>
        </div>
      </div>
    `}}var Zh=(e,t,n,o)=>m`
  ${e.archived_at?m`<p class="note">${s("This ladder was archived on {date}. No more games start.",{date:K(e.archived_at)})}</p>`:zl(e,t)}
  ${n.length?m`<h2>${s("My games")}</h2>
          ${fe(n,o,"")}`:d}
`;function Xh(e,t){let{season:n,organiser_username:o}=e,r=t.find(({key:a})=>a===e.title);return m`
    <p>
      ${e.format==="rated"?s("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${s("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Ns([...o?[[s("Organiser"),m`<a href=${Vt(o)}><bdi>${o}</bdi></a>`]]:[],...n?[[Ia(n),s("Closes on {date}",{date:K(n.closes_at)})]]:[],[s("Clock"),Jt(e.clock)],[s("Vacation stops clocks"),e.allow_vacation?s("Yes"):s("No")],[s("Take-backs"),e.allow_take_backs?s("If the others agree"):s("No")],...r?es(r,e.options):[]])}
  `}var tm=100,Qh=250,Gs="",em=0;async function nm({query:e,isReload:t}){let n=(e.get("search")??"").slice(0,tm);t||(Gs=n);let o={order:"active",search:n||void 0},[r,a,i]=await Promise.all([G(),vt("GET /v1/ladders",o),k()?P("GET /v1/ladders",{...o,mine:!0}):[]]),c=h=>m`
    <a class="row" href="/ladders/${h.id}">
      ${Kt(h.title,"thumbnail")}
      ${nt(m`<bdi>${h.name}</bdi>`,`${Ds(h,r)} · ${ep(h)}`)}
      ${np(h)}
    </a>
  `,l=()=>a.items.filter(({id:h})=>!i.some(p=>p.id===h)),u=!!n&&!i.length&&!a.items.length;return{title:s("Ladders"),view:()=>m`
      <header class="heading">
        <h1>${s("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${E("plus")}${s("New ladder")}</a>
      </header>
      <p class="faint">${s("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${s("Search by name")}
          placeholder=${s("Search by name")}
          maxlength=${tm}
          .value=${Ge(Gs)}
          @input=${tp}
        />
        <div role="status">
          ${u?m`<p class="empty">${s("No ladder has “{search}” in its name.",{search:n})}</p>`:d}
        </div>
      </div>
      ${i.length?m`<h2>${s("Mine")}</h2>
              ${q(i,c,"")}`:d}
      ${i.length&&l().length?m`<h2>${s("Others")}</h2>`:d}
      ${l().length?q(l(),c,""):d} ${_t(a)}
    `}}function tp({target:e}){Gs=e.value,clearTimeout(em),em=setTimeout(()=>{if(!e.isConnected)return;let t=Gs.trim();history.replaceState(history.state,"",t?`?${new URLSearchParams({search:t})}`:location.pathname),V()},Qh)}function ep({last_game_on:e}){if(!e)return s("no games yet");let t=Math.floor(-Ae(e)/H);return t<2?s("new games lately"):w("no new game for {count} day","no new game for {count} days",t)}function np(e){let{you:t}=e;return t?.status==="invited"?m`<span class="pill bright">${s("Invited")}</span>`:t&&Ln(t)?m`<b>${Pe(t)}</b>`:Zt(e)?m`<span class="pill">${s("Organiser")}</span>`:d}var op=1e3,kt={width:420,height:220,left:40,right:12,top:12,bottom:26},sp=60,rp=50;async function om({params:{id:e,username:t}}){let[n,o]=await Promise.all([g("GET /v1/ladders/{ladder_id}",{ladder_id:e}),P("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:t},1e3)]),r=[op,...o.map(c=>c.rating)],a=o.map((c,l)=>({...c,change:c.rating-r[l]})),i=c=>m`
    <a class="row" href="/games/${c.game_id}">
      ${nt(s("{place} place",{place:Te(c.rank)}),K(c.at))}
      ${Pa(c.change)}<b>${Pe(c)}</b>
    </a>
  `;return{title:s("{username} in {ladder}",{username:t,ladder:n.name}),view:()=>m`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${t}</bdi></h1>
            <p class="faint">
              ${Q("in {ladder}",{ladder:m`<a href="/ladders/${e}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Vt(t)}>${s("Profile")}</a>
        </header>
        ${o.length?m`<div class="card">${ap(r)}</div>`:d}
        ${q(a.slice(-rp).toReversed(),i,s("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function ap(e){let t=e.length-1,[n,o]=[Math.min(...e),Math.max(...e)],r=[10,25,50,100,250].find(y=>o-n<=4*y)??500,[a,i]=[Math.floor(n/r)*r,(Math.floor(o/r)+1)*r],[c,l]=[kt.height-kt.bottom,kt.width-kt.right],u=y=>kt.left+y/t*(l-kt.left),h=y=>c-(y-a)/(i-a)*(c-kt.top),p=Array.from({length:(i-a)/r+1},(y,v)=>a+v*r),f=e.map((y,v)=>`${u(v)},${h(y)}`).join(" "),$=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",t,{first:String(e[0]),last:String(e[t]),best:String(o)});return m`
    <svg
      class="chart"
      viewBox="0 0 ${kt.width} ${kt.height}"
      role="img"
      aria-label=${$}
    >
      ${p.map(y=>S`
          <path class="level" d="M${kt.left} ${h(y)}H${l}" />
          <text x=${kt.left-6} y=${h(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${kt.left},${c} ${f} ${l},${c}" />
      <polyline points=${f} />
      ${t>sp?null:e.map((y,v)=>S`<circle cx=${u(v)} cy=${h(y)} r="3.5" />`)}
      <text x=${kt.left} y=${kt.height-6}>${s("Joined")}</text>
      <text x=${l} y=${kt.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",t)}
      </text>
    </svg>
  `}var sm=[[5*Ot,30],[20*Ot,Ot],[H,12*Et],[3*H,H],[7*H,3*H]].map(([e,t])=>({bank_seconds:e,increment_seconds:t,max_seconds:e})),ip={standard:s("Standard"),published:s("Published")},cp=s("Each player's time, which runs only on their turn. If it runs out, a bot plays that turn, and the third time-out forfeits the game."),Rn=class e{preset="standard";constructor(t,n){this.titles=t,this.title=t.find(o=>o.key===n)??t[0]}titleField(){let t=o=>{Object.assign(this,new e(this.titles,o)),A()},n=this.titles.map(({key:o,name:r})=>st(o,r));return wt(s("Game"),"title",n,{value:this.title.key,onChange:t})}optionFields(t){let{title:n,preset:o}=this,r=l=>{this.preset=l,A()},a=Object.keys(n[t]).map(l=>st(l,ip[l]??l)),i=s("Standard is Trunkline's own. Published is as in the board game's rule book."),c=wt(s("Rules"),"preset",a,{value:o,onChange:r,hint:i});return lt(n,Ca(n,n[t][o],c))}};function Ca(e,t,n){let[o,...r]=e.options.map(a=>lp(e,a,t[a.key]));return m`
    <div class="pair">${o}${n}</div>
    <details>
      <summary>${s("Fine-tune the rules")}</summary>
      <div class="stack">${lt(JSON.stringify(t),r)}</div>
    </details>
  `}function lp(e,t,n){let[o,r]=[`options.${t.key}`,t.key==="map"?"":t.description];if(t.type==="boolean")return pt(t.label,o,{on:n,hint:r});if(t.choices){let i=t.choices.map(c=>st(c,ea(e,t,c)));return wt(t.label,o,i,{value:n,hint:r})}let a={min:t.minimum,max:t.maximum,optional:t.nullable};return X(t.label,o,{type:"number",value:n,hint:r,...a})}function Bn(e,t){let n=({key:o,type:r,choices:a})=>{let i=`options.${o}`;return r==="boolean"?t.isOn(i):a?a.find(c=>String(c)===t.text(i)):t.text(i)?t.number(i):null};return Object.fromEntries(e.options.map(o=>[o.key,n(o)]))}function Us(e=sm[3],t=cp){let n=new Map([...sm,e].map(o=>[JSON.stringify(o),Jt(o)]));return wt(s("Clock"),"clock",[...n],{value:JSON.stringify(e),hint:t})}var Fs=e=>JSON.parse(e.text("clock")),st=(e,t)=>[e,t];var mp=250,up=16,qs=new Set;async function Vs(e){let t=await P("GET /v1/me/channels",{}),n=async o=>({...o,latest:(await rm(o,1))[0]});return Promise.all(t.filter(({ladder_id:o})=>o===e).map(n))}var rm=async({id:e},t)=>(await g("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:e,limit:t})).items;function vo(e,t=!1){let n=!qs.has(e.id)&&!!am(e),o=dp(e,t);return m`<span role="status" class=${n?"lost":d}>${o}</span>`}var am=({latest:e,last_error:t})=>e?e.error:t;function dp(e,t){let{id:n,kind:o,latest:r}=e,a=am(e);if(qs.has(n))return s("Sending a test…");if(!r)return a?s("The last message failed. {why}",{why:a}):"";let i={when:xt(r.at),why:a??""},c=r.type==="test";return a?c?s("A test failed {when}. {why}",i):s("The last message failed {when}. {why}",i):t?s("The last mail was kept for the host {when}, and not sent.",i):c?o==="email"?s("The mail server took a test {when}. Look for it in your mailbox.",i):o==="webhook"?s("A test arrived {when}.",i):s("The push service took a test {when}. If none showed, check this device's settings.",i):s("The last message was sent {when}.",i)}function Ks(e,t=""){let n=U(async()=>{let{message_id:r}=await g("POST /v1/me/channels/{channel_id}/test",{channel_id:e.id});await hp(e,r)||W(s("The server has yet to send the test. Its outcome will show beside the Test button."))}),o=()=>(qs.add(e.id),n().finally(()=>qs.delete(e.id)));return b(s("Test"),o,{kind:t})}async function hp(e,t){for(let n=1;n<=up;n++)if(await ht(n*mp),(await rm(e,10)).some(({message_id:o})=>o===t))return!0;return!1}function Js(e,t){let n=e.filter(({kind:r})=>r==="webhook"),o=U(async r=>{let a=r.text("url");await pp(a,t);let i=await g("POST /v1/me/channels",{},{kind:"webhook",url:a,ladder_id:t??void 0});r.clear(),i.format==="standard"&&i.secret&&ds(s("The webhook's signing secret"),i.secret)});return m`
    ${n.length?q(n,fp,""):d}
    ${B(X(s("Webhook address"),"url",{type:"url"}),s("Add"),o,{kind:"inline",button:""})}
  `}async function pp(e,t){let n=a=>im(a)?.href.split("#")[0]??a,o=(await P("GET /v1/me/channels",{})).some(a=>a.ladder_id===t&&!a.token_id&&n(a.url??"")===n(e)),r=s("That webhook is here already. For a new secret, remove it and add it again.");if(o)throw new L({status:409,detail:r})}function fp(e){let t={channel_id:e.id},n=im(e.url??"")?.host??e.url?.split("/")[2]??"",o=()=>g("PATCH /v1/me/channels/{channel_id}",t,{active:!0}),r=U(()=>g("DELETE /v1/me/channels/{channel_id}",t)),a={title:s("Remove this webhook?"),text:s("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:n}),yes:s("Remove")};return m`
    <div class="row wrapping">
      ${nt(n,m`${e.active?s("On."):s("Off.")} ${vo(e)}`)}
      <div class="actions">
        ${e.active?Ks(e,"small"):rt(s("Turn on"),o,{kind:"small"})}
        ${b(s("Remove"),()=>F(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var im=e=>URL.canParse(e)?new URL(e):null;var gp=s("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),bo=e=>[X(s("Name"),"name",{value:e?.name}),Fc(s("Description (optional)"),"description",e?.description??"")],ko=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),Zs=e=>m`
  ${Us(e?.clock,gp)} ${yp(e)}
  ${pt(s("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${pt(s("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:s("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${pt(s("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:s("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${pt(s("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?s("Unticking this removes those that have joined."):""})}
`,Xs=e=>({clock:Fs(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function yp(e){let{season:t,seasons:n}=e??{},o=t?s("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:t.number,date:K(t.closes_at)}):s("Leave it empty for no seasons. No game starts in a season's last sixth.");return[Tn(s("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[H,Et],min:Ot,max:1100*H,optional:!0,hint:o}),zs(s("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function Qs(e){let t=e.seconds("seasons.length_seconds");return t?{length_seconds:t,min_games:e.number("seasons.min_games")}:null}function cm(e){return e.format==="rated"?Tn(s("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[Ot,1,Et,H],min:0,max:30*H,hint:s("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}):[zs(s("Members above that can be challenged"),"reach",e.reach,1,100),zs(s("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,$o),zs(s("Games at once as the defender"),"max_incoming",e.max_incoming,1,$o),Tn(s("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[H,Et],min:0,max:90*H})]}var lm=(e,{format:t})=>t==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},zs=(e,t,n,o,r)=>X(e,t,{type:"number",value:n,min:o,max:r});var wp=["options","clock","allow_vacation","allow_take_backs"];function er(e,t){if(e.archived_at){let o=r=>mm(e,tr(ko(r),e));return B(bo(e),s("Save settings"),o)}let n=m`
    ${bo(e)} ${Ca(t,e.options)} ${Zs(e)}
    ${cm(e)}
    ${pt(s("Paused"),"paused",{on:e.paused,hint:s("No new games. Running ones go on.")})}
  `;return B(n,s("Save settings"),async o=>{let r=tr(Bn(t,o),e.options),a={...ko(o),...Xs(o),...lm(o,e),paused:o.isOn("paused")};await mm(e,{...tr(a,e),...!La(r)&&{options:r},...await $p(Qs(o),e)})})}var tr=(e,t)=>Object.fromEntries(Object.entries(e).filter(([n,o])=>JSON.stringify(o)!==JSON.stringify(t[n]))),La=e=>Object.keys(e).length===0;async function $p(e,{id:t,seasons:n}){if(!e)return n?{seasons:null}:{};let o=tr(e,n??{});if(La(o))return{};let r=await g("GET /v1/ladders/{ladder_id}",{ladder_id:t}),a={...e,...r.seasons,...o};return{seasons:"length_seconds"in o?{...a,quiet_seconds:void 0}:a}}async function mm(e,t){if(La(t))W(s("You changed nothing, so nothing was saved."));else{let n=await g("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},t),o=[s("Saved."),wp.some(r=>r in t)&&s("Running games keep their rules."),"seasons"in t&&vp(e,n)];W(o.filter(Boolean).join(" "))}await V()}function vp(e,{season:t,seasons:n}){if(!t)return"";let{number:o}=t;return e.season?n?s("Season {number} keeps its rules. The new ones apply from the next season.",{number:o}):s("Season {number} runs to its close, and no other follows it.",{number:o}):s("Season {number} has begun.",{number:o})}var um=(e,t)=>({title:s("Organising {name}",{name:e.name}),view:()=>m`
    <div class="narrow stack">
      ${Ra(e)}
      <p class="note">
        ${s("You are here as an admin, and what you change goes in the audit log.")}
      </p>
      <section class="card">
        <h2>${s("Settings")}</h2>
        ${er(e,t)}
      </section>
      ${e.organiser_id?m`<div class="actions">${Ba(e)}</div>`:d}
    </div>
  `}),Ra=({id:e,name:t})=>m`
  <header>
    <h1>${s("Organise")}</h1>
    <p>
      <a href="/ladders/${e}"><bdi>${t}</bdi></a>
    </p>
  </header>
`;function Ba({id:e,archived_at:t}){let n={ladder_id:e},o={title:s("Hand the ladder over?"),text:s("The member becomes its only organiser, and its webhooks are deleted."),yes:s("Hand over"),fields:X(s("To this member"),"username")},r=async c=>{await g("POST /v1/ladders/{ladder_id}/organiser",n,{username:c.text("username")}),await Z(`/ladders/${e}`)},a={title:s("Delete this ladder?"),text:s("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:s("Delete")},i=async()=>{await g("DELETE /v1/ladders/{ladder_id}",n),await Z("/ladders")};return[b(s("Hand over"),()=>F(o,r)),t?d:b(s("Delete the ladder"),()=>F(a,i))]}async function dm({params:e,signal:t}){let n={ladder_id:e.id},o=await g("GET /v1/ladders/{ladder_id}",n);if(!k())return gt(401);if(!Ys(o))return gt(403,s("Only its organiser can do that."));let r=(await G()).find(({key:h})=>h===o.title);if(Lt(t),!Zt(o))return um(o,r);let[a,i,c,l,u]=await Promise.all([vt("GET /v1/ladders/{ladder_id}/standings",n),P("GET /v1/ladders/{ladder_id}/invitations",n),vt("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),Vs(o.id),P("GET /v1/ladders/{ladder_id}/seasons",n)]);return js(o,t),{title:s("Organising {name}",{name:o.name}),view:()=>m`
      ${Ra(o)}
      <div class="columns">
        <div class="stack">
          <section class="card" ?hidden=${o.archived_at}>
            <h2>${s("Bring players in")}</h2>
            ${bp(n,r,i,o.access)}
          </section>
          ${Xl(o,u)}
          <h2>${s("Members")}</h2>
          ${Ws(o,a.items,h=>kp(n,h))}
          ${_t(a)}
          <h2>${s("Results")}</h2>
          ${Hs(c.items,h=>_p(n,h))}
          ${_t(c)}
          <section class="card" ?hidden=${o.archived_at}>
            <h2>${s("Set a game")}</h2>
            ${xp(n,o)}
          </section>
          <section class="card">
            <h2>${s("Post to a chat")}</h2>
            <p class="faint">
              ${s("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Js(l,o.id)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${s("Settings")}</h2>
            ${er(o,r)}
          </section>
          <section class="card">
            <h2>${s("Records and handover")}</h2>
            ${Tp(n,o)}
          </section>
        </div>
      </div>
    `}}function bp(e,t,n,o){let r=U(async u=>{await g("POST /v1/ladders/{ladder_id}/invitations",e,{username:u.text("username")}),u.clear()}),a=U(u=>g("POST /v1/ladders/{ladder_id}/bots",e,{level:u.text("level")})),i=t.bot_levels.map(u=>st(u,wn(u))),c=({username:u})=>m`
    <div class="row">
      ${nt(m`<bdi>${u}</bdi>`,s("Invited"))}
      ${rt(s("Withdraw"),()=>hm(e,u,"invited"),{kind:"small",label:s("Withdraw the invitation of {username}",{username:u})})}
    </div>
  `,l={kind:"inline",button:""};return m`
    ${An(s("The ladder's link"),`${location.origin}/ladders/${e.ladder_id}`)}
    ${o==="open"?d:m`<small>${s("The link shows the ladder, but lets nobody in. Invite each player by username.")}</small>`}
    ${B(X(s("Invite a player"),"username"),s("Invite"),r,l)}
    ${n.length?q(n,c,""):d}
    ${B(wt(s("A house bot, for when nobody else waits"),"level",i,{value:"normal"}),s("Add bot"),a,l)}
  `}var hm=(e,t,n)=>g("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:t,if_status:n});function kp(e,{username:t}){let n=s("Their running games go on. Only an invitation lets them back."),o=()=>F({title:s("Remove {username}?",{username:t}),text:n,yes:s("Remove")},U(()=>hm(e,t)));return b(s("Remove"),o,{kind:"small quiet",label:s("Remove {username}",{username:t})})}function _p(e,{game_id:t}){let n={title:s("Annul this result?"),text:s("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:s("Annul"),fields:X(s("Reason, which everyone sees"),"reason")},o=r=>g("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:t},{reason:r.text("reason")});return b(s("Annul"),()=>F(n,U(o)),{kind:"small quiet"})}function xp(e,{table_size:t}){let n=Array.from({length:t},(a,i)=>`usernames.${i}`),o=async a=>{let i=await g("POST /v1/ladders/{ladder_id}/games",e,{usernames:n.map(a.text)});await Z(`/games/${i.id}`)},r=n.map((a,i)=>X(s("Player {number}",{number:i+1}),a));return B(m`<div class="pair">${r}</div>`,s("Start the game"),o,{button:""})}function Tp(e,t){let n=(o,r)=>b(o,()=>Sn(jt(`GET /v1/ladders/{ladder_id}/${r}.csv`,e),`${r}.csv`),{icon:"download"});return m`
    <div class="actions">
      ${n(s("Standings (CSV)"),"standings")} ${n(s("Results (CSV)"),"results")}
      ${Ba(t)}
    </div>
  `}var Ap=[st("rated",s("Rated: the server pairs the members")),st("challenge",s("Challenge: members pick whom to play"))];async function pm(){let e=new Rn(await G(),null),t="rated",n=i=>{t=i,A()},o=()=>Array.from({length:e.title.max_players-1},(i,c)=>st(c+2,w("{count} player","{count} players",c+2))),r=()=>m`
    ${bo()} ${e.titleField()}
    ${wt(s("Format"),"format",Ap,{value:t,onChange:n})}
    ${t==="rated"?wt(s("Table size"),"table_size",o()):d}
    ${e.optionFields("ladder_presets")} ${Zs()}
  `,a=async i=>{let c={...ko(i),...Xs(i),options:Bn(e.title,i),seasons:Qs(i),title:e.title.key,format:t,table_size:i.number("table_size")||2},{id:l}=await g("POST /v1/ladders",{},c);await Z(`/ladders/${l}`)};return{title:s("New ladder"),view:()=>m`
      <div class="narrow stack">
        <h1>${s("New ladder")}</h1>
        ${k()?.guest??!0?m`<p class="note">
                <span>${s("An organiser needs an account.")}</span>
                <a class="button small" href=${dt("/sign-up")}>${s("Sign up")}</a>
              </p>`:B(r(),s("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function fm({query:e}){let t=new Rn(await G(),e.get("title")),n=e.get("invite"),o=[{choice:n?"invite":"open"}],r=()=>o.slice(0,t.title.max_players-1);function a(l,u){let h=u+1,p=[st("open",s("Whoever you send the link to")),st("invite",s("A player by name")),...t.title.bot_levels.map(y=>st(y,wn(y)))],f=y=>{l.choice=y,A()},$=()=>o=r().filter(y=>y!==l);return m`
      <div class="seat-fields">
        ${It(h)}
        <div class="stack">
          ${wt(s("Player {number}",{number:h+1}),`seats.${h}.kind`,p,{value:l.choice,onChange:f})}
          ${l.choice==="invite"?X(s("Their username"),`seats.${h}.username`,{value:u?null:n}):d}
        </div>
        ${r().length>=t.title.min_players?yt("x",s("Remove player {number}",{number:h+1}),$):d}
      </div>
    `}async function i(l){let u=r().map(({choice:f},$)=>f==="invite"?{kind:f,username:l.text(`seats.${$+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),h={title:t.title.key,seats:[{kind:"me"},...u],options:Bn(t.title,l),clock:Fs(l),visibility:l.isOn("public")?"public":"private"};await oe();let p=await g("POST /v1/games",{},h);await Z(`/games/${p.id}`)}let c=()=>m`
    ${t.titleField()}
    <fieldset>
      <legend>${s("Your rivals")}</legend>
      ${ct(r(),l=>l,a)}
      ${r().length<t.title.max_players-1?b(s("Add a player"),()=>o=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):d}
    </fieldset>
    ${t.optionFields("presets")} ${Us()}
    ${pt(s("Public"),"public",{on:e.has("public"),hint:s("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:s("New game"),view:()=>m`
      <div class="narrow stack">
        <h1>${s("New game")}</h1>
        ${B(c(),s("Create game"),i,{kind:"card long"})}
      </div>
    `}}async function gm({params:e}){let[t,n,o]=await Promise.all([g("GET /v1/players/{username}",{username:e.username}),G(),k()?P("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:K(t.created_at)},u=o.some(y=>y.account_id===a)?rt(s("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:r})):rt(s("Block"),()=>g("PUT /v1/me/blocks/{username}",{username:r})),h=m`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${s("Invite")}</a
    >
    ${k()?u:d}
  </div>`,p=({title:y,games:v,wins:x})=>m`
    <div class="row">
      ${Kt(y,"thumbnail")}
      ${nt(le(n,y),w("Won {wins} of {count} game","Won {wins} of {count} games",v,{wins:x}))}
    </div>
  `,f=y=>m`
    <a class="row" href=${Po(y.ladder_id,r)}>
      ${nt(y.ladder_name,w("{count} game","{count} games",y.games))}<b
        >${Pe(y)}</b
      >
    </a>
  `,$=y=>m`
    <a class="row" href="/games/${y.game_id}">
      ${nt(le(n,y.title),K(y.created_at))}
      <span>${s("{place} of {players}",{place:Te(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>m`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?s("A program, playing since {date}.",c):s("Playing since {date}.",c)}
            ${i?s("On vacation until {date}.",{date:K(i)}):""}
          </p>
        </div>
        ${a===k()?.id?d:h}
      </header>
      ${q(t.records,p,s("No finished games yet."))}
      ${t.ratings.length?m`<h2>${s("Ladders")}</h2>
              ${q(t.ratings,f,"")}`:d}
      ${t.recent_games.length?m`<h2>${s("Recent games")}</h2>
              ${q(t.recent_games,$,"")}`:d}
    `}}var ym=e=>m`<b>${e}</b>`;async function wm({params:e}){let t=(await G()).find(({key:n})=>n===e.title);return!t||!(t.key in Ne)?gt(404):{title:s("How to play {title}",{title:t.name}),view:()=>m`
      <article class="card prose narrow">
        ${Kt(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${s("Learn to play")}</a>
          ${b(s("Play a bot"),()=>so(t))}
        </div>
        ${Ne[t.key].rules()}
        <h2>${s("Taking a turn")}</h2>
        <p>
          ${s("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${Q("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:ym})}
        </p>
        <p>
          ${Q("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:ym})}
        </p>
        <p>
          ${s("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Sp=[st("auto",s("As the device has it")),st("light",s("Light")),st("dark",s("Dark"))];async function $m(){let[e,t,{mail:n},{items:o}]=await Promise.all([Fe(),P("GET /v1/me/blocks",{}),se(),g("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>m`
    <div class="row">
      ${nt(a,s("Since {date}",{date:K(i)}))}
      ${rt(s("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:s("Unblock {name}",{name:a})})}
    </div>
  `;return()=>m`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?m`<p>${s("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:d}
      <div class="actions">
        ${e.guest?m`<a class="button primary" href=${dt("/sign-up")}>${s("Sign up")}</a>
                <a class="button" href="/sign-in">${s("Sign in")}</a>`:b(s("Sign out"),()=>Oi().then(()=>Z("/")))}
        <a class="button quiet" href=${Vt(e.username)}>${s("My profile")}</a>
      </div>
      ${wt(s("Colours"),"theme",Sp,{value:jr(),onChange:nc})}
    </section>
    ${e.guest?d:[Op(e,n),Ep(e,o[0])]}
    <section class="card">
      <h2>${s("Blocked players")}</h2>
      ${q(t,r,s("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Mp(e)}
  `}function Op({email:e,email_verified:t,pending_email:n},o){let r=n??(t?null:e)??"",a=U(async h=>{await g("PUT /v1/me/email",{},{email:h.text("email")||null,password:h.exact("password")}),h.clear(),W(s("Saved."))}),i=async()=>{await g("POST /v1/me/email/resend",{}),W(o==="sent"?s("A new link is on its way."):s("The host has a new link for you."))},[c,l]=o==="sent"?[s("Open the link that was sent to {address}.",{address:r}),s("Send it again")]:[s("Ask the host for the link that confirms {address}.",{address:r}),s("Make a new link")],u=[X(s("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),Ee("current",s("Your password"))];return m`
    <section class="card">
      <h2>${s("Email")}</h2>
      ${o==="sent"?d:m`<p class="faint">${s("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&o!=="none"?m`<p class="note">
              <span>${c}</span>
              ${b(l,i,{kind:"small"})}
            </p>`:d}
      ${B(u,s("Save address"),a,{button:""})}
    </section>
  `}function Ep({username:e},t){let n=U(async r=>{await g("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),W(s("Your password is changed, and your other devices are signed out."))}),o=[m`<input hidden autocomplete="username" value=${e} />`,Ee("current",s("Current password")),Ee("new",s("New password"),"new_password")];return m`<section class="card">
    <h2>${s("Password")}</h2>
    <p class="faint">
      ${s("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${B(o,s("Change password"),n,{button:""})}
    ${t?Ip(t):d}
  </section>`}function Ip({at:e,devices:t,personal_tokens:n,webhooks:o,email_addresses:r}){let a={[s("Devices signed out")]:t,[s("Personal tokens revoked")]:n,[s("Webhooks removed")]:o,[s("Email addresses dropped")]:r},i=Object.entries(a).filter(([,l])=>l.length),c=([l,u])=>m`<div class="row">${nt(l,et(u))}</div>`;return m`<h3>${s("Last changed on {date}",{date:K(e)})}</h3>
    ${q(i,c,s("There was nothing to revoke."))}`}function Mp({guest:e}){let t={title:s("Delete your account?"),text:s("You resign your running games, and your name and messages go. Hand over any ladder that you organise first. This cannot be undone."),yes:s("Delete for good"),fields:e?void 0:Ee("current")},n=async o=>{await Ii(o.exact("password")||null),await Z("/")};return m`
    <section class="card">
      <h2>${s("Your data")}</h2>
      <div class="actions">
        ${b(s("Download it all"),()=>Sn(jt("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${b(s("Delete account"),()=>F(t,n))}
      </div>
    </section>
  `}async function bm(e){let[{mail:t,types:n},o,r]=await Promise.all([se(),Vs(null),Fe()]);Lt(e);let a=o.find(({id:f})=>f===Wo()),i=o.find(({kind:f})=>f==="email"),c=t!=="sent",l={enable:Zi,on:s("Turn on push"),off:s("Turn off push")},u={enable:()=>i?Ya(i,{active:!0}):g("POST /v1/me/channels",{},{kind:"email"}),on:s("Turn on email"),off:s("Turn off email"),isOnlyKept:c},h=f=>m`<a href="/settings/account">${f}</a>`,p=()=>m`
    <section class="card" aria-label=${s("By email")}>
      <h2>${s("By email")}</h2>
      ${c?m`<p class="note">${s("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:d}
      ${r.email_verified?vm(i,n,u):m`<p class="faint">
              ${Q("First add and confirm an address, under <link>Account</link>.",{link:h})}
            </p>`}
    </section>
  `;return()=>m`
    <section class="card" aria-label=${s("On this device")}>
      <h2>${s("On this device")}</h2>
      ${zi()?vm(a,n,l):m`<p class="faint">
              ${s("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?d:p()}
    <section class="card" aria-label=${s("To a webhook")}>
      <h2>${s("To a webhook")}</h2>
      <p class="faint">${s("For Discord, Slack or a program of your own.")}</p>
      ${Js(o,null)}
    </section>
  `}var Ya=({id:e},t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),Da=({types:e},t)=>e?.includes(t)??!0;function vm(e,t,{enable:n,on:o,off:r,isOnlyKept:a}){if(!e?.active)return m`
      ${a?d:m`<p class="faint">${s("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?m`<p>${vo(e)}</p>`:d}
      <div class="actions">${rt(o,n,{kind:"primary"})}</div>
    `;let i=U(async l=>{await Np(e,t,l.all("types")),W(s("Saved."))}),c=Object.entries(t).map(([l,u])=>pt(u,"types",{value:l,on:Da(e,l)}));return m`
    <p>${s("It is on.")} ${vo(e,a)}</p>
    <div class="actions">
      ${rt(r,()=>Ya(e,{active:!1}))} ${Ks(e)}
    </div>
    <details>
      <summary>${s("Choose what to hear of")}</summary>
      ${B(c,s("Save"),i,{kind:"tight"})}
    </details>
  `}async function Np(e,t,n){let o=(await P("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>n.includes(i)===Da(e,i)?Da(o,i):n.includes(i));await Ya(e,{types:a.length<r.length?a:null})}var Pp=[st(30*H,de(30*H)),st(365*H,s("A year")),st(0,s("Until revoked"))],km={public:{name:mt("scope","Watch"),hint:s("See only what is public, as a scoreboard does.")},read:{name:mt("scope","Read"),hint:s("See your games, secret cards too.")},play:{name:mt("scope","Play"),hint:s("Read, and take turns as you.")},organise:{name:mt("scope","Organise"),hint:s("Create and run your ladders.")}};async function _m(){let[e,t]=await Promise.all([P("GET /v1/me/tokens",{}),P("GET /v1/me/devices",{})]),n=U(async i=>{let{token:c}=await g("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),ds(s("Your new token"),c)}),o=Object.entries(km).map(([i,{name:c,hint:l}])=>pt(c,"scopes",{value:i,on:i==="public",hint:l})),r=m`
    <div class="pair">
      ${X(s("Name"),"name")} ${wt(s("Lasts for"),"expires_in_seconds",Pp)}
    </div>
    ${Vc(s("It may"),o)}
  `,a=i=>m`<a href="/docs" target="_blank">${i}</a>`;return()=>m`
    <section class="card" aria-label=${s("Personal tokens")}>
      <h2>${s("Personal tokens")}</h2>
      <p class="faint">
        ${Q("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?q(e,Cp,""):d}
      ${B(r,s("Create token"),n)}
    </section>
    <section class="card" aria-label=${s("Signed-in devices")}>
      <h2>${s("Signed-in devices")}</h2>
      ${q(t,Lp,"")}
    </section>
  `}var xm=({last_used_at:e})=>e?s("Used {when}",{when:xt(e)}):s("Never used");function Cp(e){let{id:t,name:n,scopes:o,expires_at:r}=e,a=[et((o??[]).map(l=>km[l]?.name??l)),xm(e),r&&s("Ends on {date}",{date:K(r)})],i=()=>g("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:s("Revoke {name}?",{name:n}),text:s("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:s("Revoke")};return m`<div class="row">
    ${nt(n,a.filter(Boolean).join(" · "))}
    ${b(s("Revoke"),()=>F(c,U(i)),{kind:"small",label:s("Revoke {name}",{name:n})})}
  </div>`}function Lp(e){let{id:t,name:n,current:o}=e,r=()=>g("DELETE /v1/me/devices/{device_id}",{device_id:t});return m`<div class="row">
    ${nt(n,o?s("This one"):xm(e))}
    ${o?d:rt(s("Sign out"),r,{kind:"small",label:s("Sign out {name}",{name:n})})}
  </div>`}var Tm=Et;async function Am(e){let t=await g("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:o,max_seconds:r,refill_seconds_per_day:a}=t;Lt(e);let i={left:de(o),most:de(r)},c=n?s("Away until {when}",{when:yn(n)}):s("Going away?");return()=>m`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${s("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?s("After this one you have {left} left, of at most {most}.",i):s("You have {left} left, of at most {most}.",i)}
        ${w("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(H/a))}
        <progress value=${o/r}></progress>
      </label>
      ${Rp(t)}
    </section>
  `}function Rp({away_until:e,bank_seconds:t}){if(e){let r=()=>g("DELETE /v1/me/vacation",{});return m`<div class="actions">
      ${rt(s("I am back"),r,{kind:"primary"})}
    </div>`}if(t<Tm)return m`<p class="note">
      ${s("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=U(r=>g("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),o=Tn(s("Time away"),"seconds",{units:[H,Et],min:Tm,max:t,optional:!0,hint:s("Leave it empty to use all that you have. Coming back early returns the rest.")});return B(o,s("Start vacation"),n)}var Sm=[["account",s("Account"),$m],["notifications",s("Notifications"),bm],["vacation",s("Vacation"),Am],["tokens",s("Tokens"),_m]];async function ja({params:{section:e="account"},signal:t}){let[,n,o]=Sm.find(([i])=>i===e)??[];if(!n||!o)return gt(404);if(!k())return gt(401);let r=await o(t),a=Sm.map(([i,c])=>m`<a href="/settings/${i}" aria-current=${i===e?"page":d}
        >${c}</a
      >`);return{title:n,view:()=>m`
      <div class="narrow stack">
        <h1>${s("Settings")}</h1>
        <nav class="tabs" aria-label=${s("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var Om=s("This server sends no mail. If you forget your password, its host can reset it.");async function Em({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await Ai(a.text("username"),a.exact("password"),{bringsGames:i}),Go().catch(()=>{}),await Cm(e)},n=m`<a href="/forgot-password">${s("Forgot your password?")}</a>`,o=()=>[Bp(),Ha(),Ee("current"),k()?.guest?pt(s("The guest's games are not mine"),"leave_games",{hint:s("Then the guest resigns them, and is deleted.")}):d],r=Q("New here? <link>Sign up</link>",{link:Nm("/sign-up")});return nr(s("Sign in"),()=>B(o(),s("Sign in"),t,{beside:n}),r)}function Bp(){let e=k();if(!e)return d;let t=e.guest?s("The games that you have played here as a guest come with you."):s("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return m`<p class="note">${t}</p>`}async function Im({query:e}){let{mail:t}=await se(),n=async a=>{await Si({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Cm(e)},o=()=>{let a=k();if(a&&!a.guest)return m`
        <p>
          ${s("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Pm(e)}>${s("Go on")}</a>
        </div>
      `;let i=m`
      <p class="faint">
        ${s("Play on any device, and join ladders.")} ${a?s("Your games come with you."):""}
      </p>
      ${Ha()} ${Ee("new")}
      ${X(s("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?s("The only way to reset a forgotten password."):Om})}
    `;return B(i,s("Sign up"),n,{isCheckedByServer:!0})},r=Q("Have an account? <link>Sign in</link>",{link:Nm("/sign-in")});return nr(s("Sign up"),o,k()?.guest===!1?d:r)}async function Mm(){let e=s("Reset your password"),t=m`<a href="/sign-in">${s("Back to signing in")}</a>`;if((await se()).mail!=="sent")return nr(e,()=>m`<p>${Om}</p>`,t);let n=!1,o=async i=>{let c=i.text("username");await g("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=s("If that account has a confirmed address, a link is on its way. It works for an hour.");return nr(e,()=>n?m`<p role="status">${r}</p>`:B(Ha(s("Username or email")),s("Send a link"),o),t)}var Ha=(e=s("Username"))=>X(e,"username",{autocomplete:"username"}),Nm=e=>t=>m`<a href="${e}${location.search}">${t}</a>`,nr=(e,t,n)=>({title:e,tellsOfSigningOut:!0,view:()=>m`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function Pm(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var Cm=e=>Z(Pm(e),{replace:!0});async function Lm({signal:e}){let[t,n,o]=await Promise.all([G(),vt("GET /v1/games",{visibility:"public",status:"open",limit:50}),vt("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Lt(e);let r=s("Nobody is waiting. Open a table, and others can join it.");return{title:s("Tables"),view:()=>m`
      <header class="heading">
        <h1>${s("Tables")}</h1>
        <a class="button primary" href="/new?public">${E("plus")}${s("Open a table")}</a>
      </header>
      ${fe(n.items.filter(nn),t,r)} ${_t(n)}
      <h2>${s("Games to watch")}</h2>
      ${fe(o.items,t,s("No public game is being played now."))}
      ${_t(o)}
    `}}var Dp=300,or=class{constructor(t){this.live=t,this.memory=`chat.${k()?.id}.${t.game.id}`,this.readThrough=Number(at(this.memory))}get unread(){let{messages:t,game:n}=this.live;return t.filter(({id:o,seat:r})=>+o>this.readThrough&&r!==n.you).length}view(){let{messages:t,drafts:n}=this.live,o=Number(t.at(-1)?.id??0);o>this.readThrough&&it(this.memory,this.readThrough=o);let r=({target:i})=>n.set("chat",i.value||void 0),a=m`<input
      name="text"
      aria-label=${s("Message")}
      placeholder=${s("Say something")}
      .value=${Ge(n.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return m`
      <div class="feed" role="log" aria-label=${s("Messages")} tabindex="0">
        <div>
          ${t.length?ct(t.slice(-Dp),({id:i})=>i,i=>Yp(i,this.live.game.you)):m`<p class="faint">${s("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${B(a,s("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let n=t.text("text");n&&await g("POST /v1/games/{game_id}/messages",this.live.where,{text:n}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},Yp=({seat:e,username:t,text:n,at:o},r)=>m`
  <div class="message">
    ${It(e)}
    <p>
      <b><bdi>${e===r?s("You"):io(t)}</bdi></b>
      <small aria-live="off">${xt(o)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${n}></p>
  </div>
`;var Wa="drafts.",jp=60*H*1e3,sr=class{#t;#e;constructor(t){this.#t=`${Wa}${k()?.id}.${t}`;for(let n of Un(Wa).map(o=>Wa+o))Date.now()-at(n)?.at>jp&&it(n,null);this.#e=at(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,n){this.#e[t]=n;let o={...at(this.#t)?.values,[t]:n},r=Object.values(o).every(a=>a===void 0);it(this.#t,r?null:{at:Date.now(),values:o})}};var Rm=300,rr=class e extends Nn{#t=[];#e=new Set;static async open(t,n){let o=new e(t,[],n,new sr(t.id));return[o.events]=await Promise.all([Bm(t.id,t.last_event_seq),o.isPlaying&&o.#s(),o.hasCompany&&o.fetchMessages(),o.#r()]),o.#i(),J.whenToldOf(t.id,o.#n,n),o.#o(jo(t.id)).catch(ar),o}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Yo(this.game.id),await this.#o(Fi(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await g("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await g("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#n(),await this.#r()});#n=this.#a(async()=>{this.isPlaying&&await this.#s()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await P("GET /v1/games/{game_id}/messages",t,1e3))});async#o(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(n){throw n instanceof L&&await this.refresh(),n}finally{this.isSending=!1,A()}}}async#s(){this.plan=await g("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:n,version:o}=this.game;if(this.secrets||!n||t==="running")return;let r={...this.where,version:o};this.secrets=(await g("GET /v1/games/{game_id}/versions/{version}",r)).secrets}#i(){Ro({connect:(n,o)=>jt("GET /v1/games/{game_id}/stream",{...this.where,after:n},o),onItem:n=>{if(n.type==="game_restored")return V();this.events.push(n);for(let r of this.listeners)r(n);n.type==="message_sent"&&this.mySeat&&this.fetchMessages(),n.type==="message_removed"&&this.#e.add(n.data.message_id);let o=n.seq>this.game.last_event_seq||n.afterwards?.status!=="running";n.afterwards&&o&&this.refresh(),A()},onResume:()=>Promise.all([this.refresh(),this.#n()]),onRefusal:V},String(this.game.last_event_seq),this.signal)}#a(t){return ft(()=>Pt(t,this.signal).then(A,ar))}};async function Bm(e,t){let n=String(Math.max(0,t-Rm)),o={game_id:e,after:n,limit:Rm},{items:r}=await g("GET /v1/games/{game_id}/events",o),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await Bm(e,i.data.last_seq),...a]}function ar(e){if(!(e instanceof L||e instanceof DOMException))throw e}var Hp=100,Dm=({story:e,lines:t})=>m`
  <div class="feed" role="group" aria-label=${s("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Hp).map(n=>{let{seat:o,text:r,isUndone:a}=n;return m`<li
          class="${o===null?"milestone":""} ${t.includes(n)?"new":""}"
        >
          ${o===null?d:It(o)}
          ${a?m`<s>${r}</s> <small>${s("taken back")}</small>`:m`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var ir=(e,t,n)=>m`<a class="button" href=${e}>${E(t)}${n}</a>`;function Ym(e,t,n){let{game:o}=e;return m`
    <div class="menu">
      <div class="actions">
        ${ir(`/rules/${t.key}`,"book-open",s("Rules"))}
        ${ir(`/learn/${t.key}`,"lightbulb",s("Learn to play"))}
        ${ir(`/games/${o.id}/replay`,"history",s("Replay"))}
        ${o.ladder_id?ir(`/ladders/${o.ladder_id}`,"trophy",s("Ladder")):d}
        ${e.isPlaying?[zc(e,n),Gp(e,n)]:d}
      </div>
      <ul class="plain">
        ${o.seats.map(r=>{let a=Mt(o,r.seat),i=r.time_outs?w("{count} time-out","{count} time-outs",r.time_outs):"";return m`<li>
            ${r.username?m`<a href=${Vt(r.username)}>${a}</a>`:a}
            <small>${Rt(r)??i}</small>
          </li>`})}
      </ul>
      ${Ga(o,t)}
    </div>
  `}var Ga=(e,t)=>Ns([[s("Clock"),Jt(e.clock)],[s("If it runs out"),Wp(e.time_outs_to_forfeit)],[s("Take-backs"),e.allows_take_backs?s("Allowed, unless something hidden has been seen since"):s("Not allowed")],[s("Who can watch"),e.visibility==="public"?s("Anyone"):s("Only the players")],...es(t,e.options),...e.seeded?[[s("Deal"),s("May be known: chosen, or restored from a backup")]]:[]]),Wp=e=>w("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Gp(e,t){let n={title:s("Resign this game?"),text:e.game.seats.length>2?s("You will rank below everyone who stays. If others play on, a bot takes your seat."):s("The game ends, and you lose it."),yes:s("Resign")},o=async()=>{e.accept(await g("POST /v1/games/{game_id}/resign",e.where)),t()};return b(s("Resign"),()=>F(n,o),{icon:"flag"})}var[Up,Fp]=["(min-width: 900px) and (min-height: 600px)","Escape"],Ua=()=>matchMedia(Up).matches,cr=class{#t=null;constructor(t,n){this.usual=t,n.addEventListener("abort",()=>_e(this.close))}open(t){this.#t=t,Ua()||Ke(this.close),A()}close=()=>{this.#t=null,_e(this.close),A()};tab(t){let n=this.#e===t,o=n?0:t.unread?.()??0,r=o?w("{panel}, {count} unread","{panel}, {count} unread",o,{panel:t.name}):t.name,a=()=>this.#t===t?this.close():this.open(t);return m`<span class="tab">
      ${yt(t.icon,r,a,{pressed:n})}
      ${o?m`<span class="count" aria-hidden="true">${o}</span>`:d}
    </span>`}view(){let t=this.#e;if(!t)return d;let n=o=>o.key===Fp&&this.close();return m`
      <section class="panel" aria-label=${t.name} @keydown=${n}>
        <header>
          <h2>${t.name}</h2>
          ${yt("x",s("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Ua()}get#e(){return this.#t??(Ua()?this.usual():null)}};async function jm(e){let t=null,n=e.game.rematch_id,o=ft(async()=>{!n||!e.mySeat||(J.whenAnyComes(r,e.signal),t=await g("GET /v1/games/{game_id}",{game_id:n}),A())}),r=()=>{Pt(o,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,r())}),await o();let a=u=>()=>u().finally(o),i=u=>Z(`/games/${u.id}`),c=b(s("Rematch"),a(()=>g("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function l(u){let h=m`<a class="button primary" href="/games/${u.id}"
      >${s("Go to the rematch")}</a
    >`,p=a(()=>Rs(u));if(u.status==="cancelled")return[s("The rematch is off. {reason}.",{reason:Pn(u)}),c];if(u.status==="finished")return[s("The rematch has been played."),h];if(u.status==="running")return[s("The rematch has started."),h];if(!Je(u))return[s("The rematch waits for {names}.",{names:et(wo(u))}),h,b(yo(u)?s("Call it off"):s("Decline"),p)];let f=u.seats.find(y=>y.account_id===u.creator_id)?.username??"",$=a(()=>Ls(u).then(i));return[`${s("{name} offers a rematch.",{name:f})} ${Cs(u)}`,b(s("Accept the rematch"),$,{kind:"primary"}),b(s("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!t)return d;let[u,...h]=t?l(t):["",c];return m`
        ${u?m`<p class="note" role="status">${u}</p>`:d}
        ${lt(u,m`<div class="actions">${h}</div>`)}
      `}}}function Hm(e,t){let n=e.annulled?null:e.result,o=e.you!==null&&n?.ranks[e.you]===1,r=e.result?s("The game counts for nothing."):s("The game has no result.");return m`
    <section class="ending ${o?"won":""}" aria-label=${s("Result")}>
      <h2 role="status">${o?E("trophy"):d}${bn(e)}</h2>
      ${n?qp(e,n,t):m`<p>${r} ${Pc(e)}</p>`}
    </section>
  `}function qp(e,{ranks:t,reason:n},o){let r=o.resultColumns(e,e.state),a=e.seats.toSorted((i,c)=>t[i.seat]-t[c.seat]);return m`
    <p class="faint">${Nc(e,n)} ${o.resultNote?.(e,e.state)}</p>
    <table>
      <thead>
        <tr>
          <th>${s("Place")}</th>
          <th>${s("Player")}</th>
          ${r.map(({heading:i})=>m`<th class="number">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${a.map(i=>m`<tr>
              <td>${Te(t[i.seat])}</td>
              <th scope="row">${Mt(e,i.seat)} <small>${Rt(i)}</small></th>
              ${r.map(({cells:c})=>m`<td class="number">${c[i.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function lr(e){let t={title:e.title,key:e.options.map},[n,o]=await Promise.all([G(),Ji(e),qo(t)]),[r,a]=[n.find(({key:i})=>i===e.title),Ne[e.title]];if(r&&a)return{title:r,client:a,map:o};throw new L({status:400,detail:s("This game has no board here. Try reloading the page.")})}async function Wm({params:{code:e},signal:t}){let[n,o]=await Promise.all([g("GET /v1/join/{code}",{code:e}).catch(Vp),G()]);if(!n)return ke(s("This link is no longer open"),s("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=o.find(({key:c})=>c===n.title),a=()=>Z(`/games/${n.id}`,{replace:!0});(n.you!==null||Je(n))&&!t.aborted&&a(),n.status==="open"&&Lt(t);let i=async()=>{await oe(),await g("POST /v1/join/{code}",{code:e}).catch(Kp),await a()};return{title:s("An invitation"),view:()=>Um(n,r,i)}}function Vp(e){if(e instanceof L&&e.status===404)return null;throw e}async function Kp(e){throw await V(),e}function Gm({game:e,mySeat:t},n,o){if(e.status!=="open"||!t)return Um(e,n,async()=>{await oe(),await Ls(e),await Z(location.pathname)});let r=s("The game starts when every seat is taken. The table is open until {date}.",{date:K(e.expires_at??"")}),a=m`<section class="card talk">
    <h2>${s("Chat")}</h2>
    ${o.view()}
  </section>`;return Yn(e,n,r,Jp(e),a)}function Um(e,t,n){let o=m`<a class="button" href="/new?title=${t.key}">${s("Start another")}</a>`;if(Ps(e)){let i=s("This table closed before its game began. {reason}.",{reason:Pn(e)});return Yn(e,t,i,Dn(o))}if(e.status!=="open"){let i=e.status==="running"?s("Every seat was taken, and the game has started."):s("This table's game is over."),c=m`<a class="button primary" href="/games/${e.id}">${s("See the game")}</a>`;return Yn(e,t,i,Dn(c,o))}let r=m`<p class="faint">${Cs(e)}</p>`;if(Je(e)){let i=b(s("Decline"),()=>Fm(e)),c=Dn(b(s("Accept"),n,{kind:"primary"}),i);return Yn(e,t,s("A seat is kept for you."),[r,c])}if(!nn(e))return Yn(e,t,s("Every seat is taken, or kept for someone."),Dn(o));let a=Q("You will play as a guest. Or <link>sign in</link> first.",{link:i=>m`<a href=${dt("/sign-in")}>${i}</a>`});return Yn(e,t,s("This table has room for you."),[r,Dn(b(s("Take a seat"),n,{kind:"primary"})),k()?d:m`<p class="faint">${a}</p>`])}var Fm=e=>Rs(e).then(()=>Z("/"));function Jp(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=yo(e)?{title:s("Call off this table?"),text:s("It closes for everyone, and its link and invitations stop working."),yes:s("Call off")}:{title:s("Leave this table?"),text:t?s("Someone else can then take your seat."):s("If everyone here was invited by name, the table closes for all of them."),yes:s("Leave")},o=()=>navigator.share({url:t??""}).catch(()=>{}),r=yo(e)?s("Call off the table"):s("Leave");return m`
    ${t?m`<h2>${s("Invite with this link")}</h2>
            ${An(s("Invitation link"),t)}`:d}
    ${Dn(t&&"share"in navigator?b(s("Share"),o,{kind:"primary"}):d,b(r,()=>F(n,()=>Fm(e))))}
  `}var Dn=(...e)=>m`<div class="actions">${e}</div>`;function zp(e,{status:t}){return t==="declined"?s("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?s("Invited"):s("Ready")}var Yn=(e,t,n,o,r)=>m`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${s("Seats")}>
        ${e.seats.map(a=>m`<li>${Mt(e,a.seat)}<small>${zp(e,a)}</small></li>`)}
      </ul>
      ${o}
    </section>
    ${r}
    <section class="card">
      <h2>${s("At this table")}</h2>
      ${Ga(e,t)}
      <a href="/rules/${t.key}">${s("Read the rules")}</a>
      <a href="/learn/${t.key}">${s("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var qm=(e,t)=>[Zp(e),Xp(e,t)],Vm=(e,t)=>m`
  <div class="note compact warning">
    <span role="alert">${e}</span>${yt("x",s("Dismiss"),t)}
  </div>
`;function Zp({game:e}){let t=qi(e.id);return t?Vm(t,()=>Yo(e.id)):d}function Xp({game:e,isPlaying:t,drafts:n},{lines:o}){let r=o.filter(({seq:l,events:u})=>u[0].type==="timed_out"&&l>(n.get("time-out-seen")??0)),a=(r.find(l=>l.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return d;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?w("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):w("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:j(e,a)});return Vm(c,()=>n.set("time-out-seen",r[r.length-1].seq))}async function Km({params:e,signal:t}){let[n]=await Promise.all([g("GET /v1/games/{game_id}",{game_id:e.id}),G()]),[{title:o,client:r,map:a},i]=await Promise.all([lr(n),rr.open(n,t)]),c=await jm(i),l=r.play(i,a),[u,h]=[new or(i),new kn(i,r,a)],p={name:s("Chat"),icon:"message-circle",view:()=>u.view(),unread:()=>u.unread},f={name:s("Moves"),icon:"history",view:()=>Dm(h)},$={name:s("Game menu"),icon:"ellipsis-vertical",view:()=>Ym(i,o,y.close)},y=new cr(()=>i.hasCompany?p:f,t);i.listeners.push(({type:T})=>{["game_finished","game_cancelled"].includes(T)&&y.hidesTheBoard&&W(s("The game is over."))});let v=()=>m`
    ${Hm(i.game,r)} ${l.dock()}
    <div class="actions closing">
      ${c.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result?s("Review"):s("Replay")}</a
      >
    </div>
  `;function x(){let{game:T}=i,N=[i.hasCompany?y.tab(p):d,y.tab(f),y.tab($)];return m`
      <div class="table ${T.status==="running"?"":"over"}">
        ${gn("/",s("My games"),ce(o),oo(o,T),[Qp(T),N])}
        <div class="banners">${Jc(i)} ${qm(i,h)}</div>
        ${y.view()} ${vn(T,T.state,T.waiting_on,r)}
        ${h.view(()=>y.open(f))} ${No(()=>fn(l.scene(h.news)))}
        <section class="dock" aria-label=${s("Your move")}>
          ${T.status==="running"?l.dock():v()}
        </section>
        ${l.overlay?.()}
      </div>
    `}return{title:o.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:T,game_id:N}){return T!=="invited"?!1:(await i.refresh(),N===i.game.rematch_id)},view:()=>i.game.state?x():Gm(i,o,u)}}function Qp(e){let t=ca(e);if(!t.length)return d;let n=w("{count} other game waits for you","{count} other games wait for you",t.length);return m`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${E("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var tf=700,ef=(e,t)=>ot(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,mr=class{#t=null;constructor(t,n,o,r){this.game=t,this.signal=n,this.show=o,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:n,costliest:o})=>o.map(r=>({...r,seat:n}))).find(n=>n.version===t)}verdict(t){let n=this.turnAt(t);if(!n)return d;let{seat:o,played:r,better:a,win_chance:i,cost:c,trust:l}=n,u={high:s("Better"),medium:s("Probably better"),low:s("Perhaps better")}[l],h=(p,f,$,y)=>m`
      <p class=${p}>
        <b>${f}</b> <span>${this.inWords($)}</span>
        <small>${s("{chance} to win",{chance:ns(y)})}</small>
      </p>
    `;return m`<div class="verdict" role="status">
      ${Mt(this.game,o)} ${h("played",s("Played"),r,i-c)}
      ${h("better",u??s("Better"),a,i)}
    </div>`}view(t){let n=this.#t;if(this.game.status!=="finished")return d;if(!n){let o=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return b(s("Review with the coach"),o,{icon:"lightbulb"})}return n.status!=="ready"?m`<label class="waiting">
        ${s("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${s("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:m`<section class="review" aria-label=${s("The costliest turns")}>
      ${this.#e.map(o=>this.#n(o,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await oe(),this.#t=await g("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){A(),await ht(tf),this.signal.throwIfAborted();let n=()=>g("GET /v1/games/{game_id}/review",t);this.#t=await Pt(n,this.signal)}if(this.#t.status==="ready")return A();throw this.#t=null,new L({status:500,detail:s("The coach could not finish. Ask again.")})}get#e(){let t=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,o)=>t(o)-t(n))}#n({seat:t,costliest:n},o){let r=n.map(({version:a,cost:i,win_chance:c})=>b(s("Turn {number}: −{loss}",{number:a,loss:ro(ef(c,i))}),()=>this.show(a),{kind:"small",pressed:a===o}));return m`<div class="actions">
      ${Mt(this.game,t)}
      ${r.length?r:m`<small>${s("The coach found nothing to improve.")}</small>`}
    </div>`}};var nf=900,of=400;async function Jm({params:e,query:t,signal:n}){let o={game_id:e.id},r=await g("GET /v1/games/{game_id}",o),a=ot(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=R=>g("GET /v1/games/{game_id}/versions/{version}",{...o,version:R}),[{title:c,client:l,map:u},h,p]=await Promise.all([lr(r),P("GET /v1/games/{game_id}/events",o,1e3),i(a)]),f=new Map([[a,p]]),$=ss(r,h,l,u),[y,v]=[a,p],x=null,T=ft(async()=>{let R=y;v=f.get(R)??await Pt(()=>i(R),n),f.set(R,v),A()}),N=ft(async()=>{let R=`?turn=${y}${_.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",R),await ht(of)});function I(R){return y=ot(R,1,r.version),N(),A(),T().catch(Ce=>n.aborted||Promise.reject(Ce))}function D(R){x=null,I(R)}async function M(){let R=x={};for(y===r.version&&(y=0);x===R&&y<r.version&&!n.aborted;)await I(y+1),await ht(nf);x===R&&(x=null),A()}let _=new mr(r,n,D,R=>l.turnInWords(u,R));t.has("review")&&k()&&_.ask().catch(ar);let Y=()=>m`
    <div class="actions transport">
      ${yt("chevron-left",s("Previous turn"),()=>D(y-1),{repeats:!0})}
      ${x?yt("pause",mt("replay","Pause"),()=>D(y)):yt("play",mt("replay","Play"),()=>{M()})}
      ${yt("chevron-right",s("Next turn"),()=>D(y+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${s("Turn")}
        min="1"
        max=${r.version}
        .value=${Ge(String(y))}
        @input=${({target:R})=>D(+R.value)}
      />
      <small>${s("{number} of {total}",{number:y,total:r.version})}</small>
    </div>
  `;function C(R){let Ce=h.filter(ge=>["resigned","forfeited"].includes(ge.type)&&ge.version>R),Le=r.seats.map(ge=>Ce.some(Hn=>Hn.seat===ge.seat)?{...ge,status:"playing"}:ge);return{...r,seats:Le}}function ut(){let{state:R,secrets:Ce,version:Le,waiting_on:ge}=v,Hn=_.turnAt(Le),qa=Hn?[]:$.filter(on=>on.events[0].version===Le),tu=qa.flatMap(on=>on.events.map(ur=>({event:ur,delay:0}))),Va={game:r,state:R,secrets:Ce,news:tu,verdict:Hn},eu=m`<p class="caption" aria-live=${x?"off":"polite"}>
      ${qa.map(({text:on,isUndone:ur})=>ur?s("{turn} It was taken back later.",{turn:on}):on).join(" ")}
    </p>`;return m`
      <div class="table replay">
        ${gn(`/games/${r.id}`,s("Back to the game"),ce(c),oo(c,r),null)}
        ${vn(C(Le),R,ge,l)}
        ${No(()=>fn(l.scene(u,Va)))}
        <section class="dock" aria-label=${s("Replay")}>
          ${Hn?_.verdict(Le):eu}
          <div class="more">${_.view(Le)} ${l.details(u,Va)}</div>
          ${Y()}
        </section>
      </div>
    `}return{title:s("Replay of {title}",{title:c.name}),fullScreen:!0,view:ut}}var zm={"/":Gl,"/new":fm,"/tables":Lm,"/join/:code":Wm,"/games/:id":Km,"/games/:id/replay":Jm,"/ladders":nm,"/ladders/new":pm,"/ladders/:id":Ql,"/ladders/:id/organise":dm,"/ladders/:id/members/:username":om,"/players/:username":gm,"/inbox":Jl,"/settings":ja,"/settings/:section":ja,"/rules/:title":wm,"/learn/:title":Wl,"/sign-in":Em,"/sign-up":Im,"/forgot-password":Mm};var sf=Qn("icons/icon.svg"),Fa=!1;Ut(()=>Fa=!1);function Zm(){let{page:e,key:t,isLoading:n}=Jr(),o=J.gamesAwaitingMe().length,r=e?s("{page} · Trunkline",{page:e.title}):s("Trunkline");return document.title=o?`(${o}) ${r}`:r,m`
    ${e&&!e.fullScreen?af(o):d}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${lt(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${Pi()?m`<p class="toast">${E("wifi-off")} ${s("Reconnecting…")}</p>`:d}
      ${_o()&&!Fa&&!e?.tellsOfSigningOut?rf():d}
      ${Gi()}
    </div>
  `}async function Xm(e){let t=qt(e);!Sa[e.type]||t===location.pathname||await Jr().page?.tellsOf?.(e)||W(Sa[e.type],t)}function rf(){let e=()=>{Fa=!0,A()};return m`<p class="toast">
    <span>${s("You have been signed out.")}</span>
    <a href=${dt("/sign-in")}>${s("Sign in")}</a>
    <button aria-label=${s("Dismiss the message")} @click=${e}>${E("x")}</button>
  </p>`}function af(e){return m`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${sf} alt="" width="32" height="32" />${s("Trunkline")}</a
      >
      <nav aria-label=${s("Main")}>
        ${jn("/","house",s("Play"),e)} ${jn("/tables","users",s("Tables"))}
        ${jn("/ladders","trophy",s("Ladders"))}
        ${k()?[jn("/inbox","bell",s("Inbox"),J.unread),jn("/settings","settings",s("Settings"))]:jn("/sign-in","user",s("Sign in"))}
      </nav>
    </header>
  `}function jn(e,t,n,o=0){let r=`/${location.pathname.split("/")[1]}`===e;return m`
    <a href=${e} aria-current=${r?"page":d}>
      ${E(t)}<span>${n}</span>
      ${o?m`<span class="count">${o>99?"99+":o}</span>`:d}
    </a>
  `}var cf=1e3;Hr();yc();$i(Zm);var Qm=Tc(zm);ji(Xm);Ui();Ut(({here:e})=>e?A():V());addEventListener("resize",A);setInterval(()=>document.hidden||br(),cf);Qm.then(()=>k()&&Fe()).then(A,()=>{});Qm.then(lf).then(Go).catch(()=>{});async function lf(){let e="/service-worker.js",{trustedTypes:t}=window,n=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
